<!-- @component Fields that a form keeps folded away under a heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    /** Says what is chosen inside. */
    detail?: string;
    id: string;
    open?: boolean;
    children: Snippet;
  }

  let { label, detail, id, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary data-testid={id}>
    <span>
      {label}{#if detail}<small class="muted">{detail}</small>{/if}
    </span>
    <Icon name="down" />
  </summary>
  <div>{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    min-height: var(--target);
    padding-block: var(--space-2);
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    rotate: 180deg;
  }
  small {
    display: block;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding-bottom: var(--space-2);
  }
</style>
