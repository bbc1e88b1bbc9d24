<!-- @component One of the players, partners side by side. A second tap takes the choice back. -->
<script lang="ts">
  import { seatName } from '../../../lib/pad/describe';
  import type { Table } from '../../../lib/pad/match';
  import Button from '../../../ui/Button.svelte';
  import { handsOf, teamsOf } from './hands';

  let { table, label, seat = $bindable() }: { table: Table; label: string; seat: number | null } = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id} style:--across={handsOf(table.setup).length}>
  <h3 {id}>{label}</h3>
  {#each teamsOf(table.setup).flat() as each (each)}
    <Button aria-pressed={seat === each} onclick={() => (seat = seat === each ? null : each)}>
      <span>{seatName(table, each)}</span>
    </Button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-1);
    font-size: var(--text-s);
  }
  h3 {
    grid-column: 1 / -1;
    font-size: inherit;
  }
  div :global(.button) {
    padding-inline: var(--space-1);
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
