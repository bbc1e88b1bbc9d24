<!-- @component Where toasts appear. An open Sheet has its own, since a dialog covers the page's. -->
<script lang="ts">
  import { currentToast, dismissToast } from '../lib/toast.svelte';
  import EngineProgress from './EngineProgress.svelte';

  const shown = $derived(currentToast());

  function runAction() {
    const action = shown?.action;
    dismissToast();
    action?.run();
  }
</script>

<div class="toasts no-print" role="status">
  <EngineProgress />
  {#if shown}
    {#key shown}
      <div class={['toast', shown.tone]}>
        <span>{shown.text}</span>
        {#if shown.action}
          <button onclick={runAction}>{shown.action.label}</button>
        {/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 56px) var(--space-3) auto;
    z-index: 100;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  /* A page with tabs at its top asks for this, so that Undo is not where a tab was. */
  :global(body:has([data-toasts-below])) > .toasts {
    inset-block: auto calc(env(safe-area-inset-bottom) + var(--space-4));
  }
  :global(body:has(dialog[open])) > .toasts {
    display: none;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 30rem;
    padding: var(--space-3) var(--space-4);
    border: 1px solid rgb(255 255 255 / 0.2);
    border-radius: var(--radius);
    background: var(--card-ink);
    color: var(--card);
    box-shadow: 0 8px 28px rgb(0 0 0 / 0.35);
    animation: drop var(--travel) var(--ease);
  }
  .bad {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  button {
    flex: none;
    min-width: var(--target);
    min-height: var(--target);
    margin-block: -10px;
    color: var(--accent);
    font-weight: 700;
    pointer-events: auto;
  }
  @keyframes drop {
    from {
      transform: translateY(-12px);
    }
  }
</style>
