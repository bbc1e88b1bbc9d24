<!-- @component Buttons that share a row's width, and go on to another row when they must. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(.button) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
