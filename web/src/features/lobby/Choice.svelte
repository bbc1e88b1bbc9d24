<!-- @component One labelled choice of a table's setup. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Segments from '../../ui/Segments.svelte';

  interface Props {
    label: string;
    detail?: string;
    value: T;
    values: readonly T[];
    name?: (value: T) => string;
    onchange?: (value: T) => void;
    /** Stands beside the choices. */
    children?: Snippet;
  }

  let { label, detail, value = $bindable(), values, name = String, onchange, children }: Props = $props();

  const options = $derived(values.map((each) => ({ value: each, label: name(each) })));
</script>

<div class="choice">
  <b>{label}</b>
  <div class="row">
    <Segments {label} {options} bind:value {onchange} />
    {@render children?.()}
  </div>
  {#if detail}<small class="muted">{detail}</small>{/if}
</div>

<style>
  .choice {
    display: grid;
    gap: var(--space-1);
  }
  b {
    font-weight: 600;
  }
  .row > :global(.segments) {
    flex: 1;
  }
  .row :global(.segments button) {
    padding-inline: var(--space-1);
  }
  small {
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
