<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { SeatNotice } from './seat-notice';

  let { notice }: { notice: SeatNotice | undefined } = $props();
</script>

{#if notice}
  <div class="notice paper" role="status" data-testid="notice">
    <span>{notice?.text}</span>
    {#if notice?.action}
      {#key notice?.action?.label}
        <Button variant="primary" onclick={() => notice?.action?.run()}>{notice?.action?.label}</Button>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: fit-content;
    min-height: 28px;
    margin: 0 auto var(--space-1);
    padding: 3px 3px 3px var(--space-3);
    border: 1px solid var(--accent);
    border-radius: 17px;
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.3;
  }
  span {
    padding-right: var(--space-2);
    overflow-wrap: anywhere;
  }
  .notice > :global(.button) {
    flex: none;
  }
</style>
