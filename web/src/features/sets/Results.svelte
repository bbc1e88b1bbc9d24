<!-- @component Who leads, and a table for each group of results that can be compared. -->
<script lang="ts">
  import { isInBrowser } from '../../lib/engine/routing';
  import type { SetInfo, SetRow } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import DealSheet from './DealSheet.svelte';
  import { playersIn } from './kept';
  import ResultsTable from './ResultsTable.svelte';
  import { againstPar, leaderIn, rowsOf } from './words';

  let { set }: { set: SetInfo } = $props();

  let chosen = $state.raw<{ row: SetRow; deal: number }>();
  const [heading, under] = $derived([leaderIn(set), againstPar(set)].filter(Boolean));
  const cells = $derived(rowsOf(set).flatMap(({ cells }) => cells.filter((cell) => cell?.finished)));
  const notes = $derived([
    cells.some((cell) => cell?.score === null) && t('sets-hidden'),
    cells.some((cell) => cell?.score !== null) && `${t(`sets-score-${set.game}`)} ${t('sets-par-is')}`,
    cells.some((cell) => cell?.table) &&
      cells.some((cell) => !cell?.table && cell?.score !== null) &&
      t('sets-tap-a-score'),
    isInBrowser(set.id) && t('sets-by-link'),
  ]);
</script>

{#if set.tables.length}
  <section class="panel" data-testid="results">
    {#if heading}
      <header>
        <h2>{heading}</h2>
        {#if under}<p>{under}</p>{/if}
      </header>
    {:else}
      <h2>{t('sets-players', { count: playersIn(set) })}</h2>
    {/if}
    {#each set.tables as table (table.weights)}
      {#if table.weights !== set.weights_here}
        <div>
          <h3>{t(table.weights ? 'sets-other-bots' : 'sets-unranked', { version: table.weights })}</h3>
          <p class="muted">{t(table.weights ? 'sets-other-bots-why' : 'sets-unranked-why')}</p>
        </div>
      {/if}
      <ResultsTable {set} {table} onchoose={(row, deal) => (chosen = { row, deal })} />
    {/each}
    <p class="muted">{notes.filter(Boolean).join(' ')}</p>
  </section>
{/if}
{#if chosen}<DealSheet {set} {...chosen} onclose={() => (chosen = undefined)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding-inline: var(--space-3);
  }
  header {
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  p {
    font-size: var(--text-s);
  }
</style>
