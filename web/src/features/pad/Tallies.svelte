<!-- @component The figures of each player, or of each pair. -->
<script lang="ts">
  import { teamName } from '../../lib/pad/describe';
  import { percent } from '../../lib/pad/tally';
  import { t } from '../../lib/words.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { padRules } from './rules';
  import type { NamedTally } from './stats';

  let { game, title, tallies }: { game: string; title: string; tallies: NamedTally[] } = $props();

  let shown = $state(8);
  const columns = $derived(padRules(game).tallyColumns);
</script>

<div class="panel">
  <table class="numeric" aria-label={title}>
    <thead>
      <tr>
        <th scope="col"><h2>{title}</h2></th>
        <th scope="col">{t('pad-wins')}</th>
        {#each columns as { heading } (heading)}<th scope="col">{t(heading)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each tallies.slice(0, shown) as tally (tally)}
        <tr>
          <th scope="row">{teamName(tally.names)}</th>
          <td>
            <b>{tally.wins}/{tally.played}</b>
            {#if tally.played}<small class="muted">{percent(tally.wins, tally.played)}</small>{/if}
          </td>
          {#each columns as column (column.heading)}
            {const { value, detail } = $derived(column.cell(tally))}
            <td>
              <b>{value}</b>
              {#if detail}<small class="muted">{detail}</small>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ShowMore bind:shown count={tallies.length} />
</div>

<style>
  .panel {
    padding: var(--space-2) var(--space-3);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    line-height: 1.25;
  }
  th,
  td {
    padding-block: 6px;
    text-align: center;
  }
  thead th {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  tr > :first-child {
    width: 34%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  h2 {
    color: var(--text);
    font-size: var(--text-m);
  }
  tbody tr {
    height: var(--target);
    border-top: 1px solid var(--line);
  }
  tbody th {
    font-size: var(--text-s);
  }
  small {
    display: block;
    font-size: var(--text-xs);
  }
</style>
