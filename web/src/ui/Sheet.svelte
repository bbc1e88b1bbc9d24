<!-- @component A modal dialog: it rises from the bottom of a phone and is centred on a wide screen. Show it with {#if}. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcements from './Announcements.svelte';
  import Button from './Button.svelte';
  import Toasts from './Toasts.svelte';
  import { closeOnBack } from '../lib/router.svelte';
  import { t } from '../lib/words.svelte';

  interface Props {
    title: string;
    /** Called for the close button, Escape, Back and a tap outside. Without it the sheet must be answered. */
    onclose?: () => void;
    children: Snippet;
    /** Buttons that stay in sight while the content scrolls. */
    footer?: Snippet;
  }

  let { title, onclose, children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }

  const closable = $derived(!!onclose);
  $effect(() => (closable ? closeOnBack(() => onclose?.()) : undefined));

  function closed({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }) {
    if (onclose) onclose();
    else if (dialog.isConnected) dialog.showModal();
  }
</script>

<dialog
  class="paper"
  aria-labelledby={id}
  {@attach open}
  onclose={closed}
  onclick={(event) => event.target === event.currentTarget && onclose?.()}
>
  <div class="sheet">
    <header>
      <!-- svelte-ignore a11y_autofocus -->
      <h2 {id} tabindex="-1" autofocus>{title}</h2>
      {#if onclose}<Button variant="ghost" icon="close" label={t('ui-close')} onclick={onclose} />{/if}
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="content" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
    {#if footer}<footer>{@render footer()}</footer>{/if}
  </div>
  <Toasts />
  <Announcements />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 30rem;
    max-height: none;
    margin: auto auto 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    font-size: var(--text-m);
    text-align: start;
  }
  dialog::backdrop {
    background: rgb(4 16 15 / 0.55);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 24px);
    padding-bottom: max(var(--space-3), env(safe-area-inset-bottom));
    border-radius: var(--radius-l) var(--radius-l) 0 0;
    background: var(--surface);
    box-shadow: 0 0 40px rgb(0 0 0 / 0.35);
    animation: rise var(--travel) var(--ease);
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 56px;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }
  .content {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .content > :global(*) {
    flex-shrink: 0;
  }
  footer {
    display: flex;
    flex: none;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4) var(--space-1);
  }
  footer > :global(*) {
    flex: 1;
  }
  @media (min-width: 600px) {
    dialog {
      margin: auto;
    }
    .sheet {
      border-radius: var(--radius-l);
    }
  }
  @media (min-width: 600px) and (max-height: 480px) {
    dialog {
      max-width: 42rem;
    }
    .sheet {
      max-height: calc(100dvh - 12px);
      padding-bottom: var(--space-1);
    }
    header {
      min-height: 48px;
      padding-top: var(--space-1);
    }
    .content {
      gap: var(--space-2);
      padding-block: var(--space-1);
    }
  }
  @keyframes rise {
    from {
      transform: translateY(28px);
    }
  }
</style>
