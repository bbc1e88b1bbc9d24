<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    checked: boolean;
    label: string;
    detail?: string;
    icon?: IconName;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { checked = $bindable(), label, detail, icon, disabled = false, onchange }: Props = $props();

  function toggle() {
    const next = !checked;
    checked = next;
    onchange?.(next);
  }
</script>

<button type="button" role="switch" aria-checked={checked} {disabled} onclick={toggle}>
  {#if icon}<Icon name={icon} />{/if}
  <span class="words">
    {label}
    {#if detail}<small class="muted">{detail}</small>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--target);
    text-align: start;
  }
  button:disabled {
    cursor: default;
    opacity: 0.6;
  }
  .words {
    flex: 1;
    font-weight: 600;
    line-height: 1.3;
  }
  small {
    display: block;
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.35;
  }
  .track {
    flex: none;
    width: 48px;
    padding: 2px;
    border: 1px solid var(--muted);
    border-radius: 99px;
    background: var(--surface-2);
  }
  .track::after {
    content: '';
    display: block;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--muted);
    transition: transform var(--quick);
  }
  [aria-checked='true'] .track {
    border-color: var(--accent-edge);
    background: var(--accent);
  }
  [aria-checked='true'] .track::after {
    background: var(--on-accent);
    transform: translateX(20px);
  }
</style>
