<!-- @component What a step shows: its example on the table, or else its figures, or else a trophy. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import type { Entry } from '../../../lib/wire';
  import Icon from '../../../ui/Icon.svelte';
  import ExampleTable from './ExampleTable.svelte';
  import Fitted from './Fitted.svelte';

  let { game, entry, moves }: { game: string; entry: Entry; moves: number } = $props();

  // The table is not needed for the first step, so it loads behind that.
  const table = $derived(
    gameSpec(game)
      .table.load()
      .catch(() => undefined),
  );
  $effect(() => void table);
</script>

{#snippet still()}
  {#if entry.figures.length}
    <Fitted {game} figures={entry.figures} />
  {:else if !entry.example}
    <span class="trophy"><Icon name="trophy" /></span>
  {/if}
{/snippet}

{#if entry.example}
  {#await table then loaded}
    {#if loaded}
      <ExampleTable table={loaded} example={entry.example} {moves} />
    {:else}
      {@render still()}
    {/if}
  {/await}
{:else}
  {@render still()}
{/if}

<style>
  .trophy {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--accent);
  }
  .trophy > :global(svg) {
    width: 28vmin;
    height: 28vmin;
    stroke-width: 1.3;
  }
</style>
