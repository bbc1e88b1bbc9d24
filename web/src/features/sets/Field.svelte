<!-- @component A control under its label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<label>{label} {@render children()}</label>

<style>
  label {
    display: grid;
    gap: 2px;
    font-size: var(--text-s);
    font-weight: 700;
  }
  label > :global(*) {
    font-weight: 400;
  }
</style>
