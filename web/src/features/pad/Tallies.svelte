<!-- @component The figures of each player, or of each pair. -->
<script lang="ts">
  import type { Game } from '../../lib/route';
  import { t } from '../../lib/words.svelte';
  import type { Calls, Tally } from './stats';

  let { game, title, tallies }: { game: Game; title: string; tallies: Tally[] } = $props();

  const percent = (part: number, whole: number) => (whole ? `${Math.round((100 * part) / whole)}%` : '–');
  const nameOf = ({ names: [one, other] }: Tally) => (other ? t('pad-pair', { one, other }) : one);
</script>

{#snippet calls({ called, made }: Calls, rounds: number)}
  <td>
    <b>{percent(called, rounds)}</b>
    {#if called}<small class="muted">{t('pad-made-of', { made, called })}</small>{/if}
  </td>
{/snippet}

<div class="panel">
  <table class="numeric" aria-label={title}>
    <thead>
      <tr>
        <th scope="col"><h2>{title}</h2></th>
        <th scope="col">{t('pad-wins')}</th>
        {#if game === 'tichu'}
          <th scope="col">{t('pad-rate-tichu')}</th>
          <th scope="col">{t('pad-rate-grand')}</th>
        {:else}
          <th scope="col">{t('pad-average')}</th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each tallies as tally (tally)}
        <tr>
          <th scope="row">{nameOf(tally)}</th>
          <td>
            <b>{tally.wins}/{tally.played}</b>
            {#if tally.played}<small class="muted">{percent(tally.wins, tally.played)}</small>{/if}
          </td>
          {#if game === 'tichu'}
            {@render calls(tally.tichu, tally.rounds)}
            {@render calls(tally.grand, tally.rounds)}
          {:else}
            <td><b>{(tally.points / tally.rounds).toFixed(1)}</b></td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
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
