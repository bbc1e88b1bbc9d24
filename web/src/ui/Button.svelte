<!-- @component A button or a link. While the promise that its `onclick` returns is open, it takes no other press. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Once } from '../lib/once.svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'ghost' | 'danger';
    size?: 'normal' | 'large';
    /** Makes it a link. */
    href?: string;
    icon?: IconName;
    /** The name of a button that shows only an icon. */
    label?: string;
    /** Looks unavailable but still takes the tap, so that it can answer with the reason. */
    dimmed?: boolean;
    /** A lesson or a hint points at it. */
    pointed?: boolean;
    wide?: boolean;
    children?: Snippet;
  }

  let {
    variant = 'plain',
    size = 'normal',
    href,
    icon,
    label,
    dimmed = false,
    pointed = false,
    wide = false,
    type = 'button',
    class: extra,
    onclick,
    children,
    ...rest
  }: Props = $props();

  const once = new Once();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  class={['button', variant, size, extra, { dimmed, pointed, wide, round: !children }]}
  {...href ? { href } : { type }}
  aria-label={label}
  title={label}
  aria-busy={once.running || undefined}
  onclick={onclick && ((event: Parameters<typeof onclick>[0]) => once.run(() => onclick(event)))}
  data-dimmed={dimmed || undefined}
  {...rest as Record<string, unknown>}
>
  {#if icon}<Icon name={icon} size={children ? 20 : 22} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--text);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
    transition:
      transform var(--quick),
      filter var(--quick);
  }
  .button:active {
    transform: translateY(1px) scale(0.985);
  }
  .large {
    min-height: 54px;
    font-size: 1.125rem;
  }
  .wide {
    width: 100%;
  }
  .round {
    flex: none;
    padding: 0;
  }
  .plain {
    border-color: var(--line);
    background: var(--surface-2);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
  }
  .danger {
    background: var(--alarm);
    color: var(--on-alarm);
    box-shadow: inset 0 -3px 0 rgb(0 0 0 / 0.28);
  }
  .button[aria-pressed='true'] {
    border-color: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }
  .dimmed,
  .button:disabled {
    border: 1px dashed var(--line);
    background: transparent;
    color: var(--muted);
    font-weight: 500;
    box-shadow: none;
  }
  .button:disabled {
    cursor: default;
    opacity: 0.6;
  }
  .ghost:disabled {
    border-color: transparent;
  }
  .pointed {
    box-shadow: 0 0 0 3px var(--accent);
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.05);
    }
    .ghost:hover:not(:disabled) {
      background: var(--surface-2);
    }
  }
  [aria-busy='true'] {
    cursor: progress;
    opacity: 0.6;
    transition: opacity 0.2s 0.3s;
  }
</style>
