<!-- @component A page's main button, which stays in reach of a thumb while the page scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }
  @media (max-width: 799px) and (min-height: 500px) {
    div {
      position: sticky;
      bottom: 0;
      z-index: 16;
      margin: auto calc(-1 * var(--space-4)) calc(-1 * var(--space-5));
      padding: var(--space-2) var(--space-4) max(var(--space-3), env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      background: var(--bg);
    }
  }
</style>
