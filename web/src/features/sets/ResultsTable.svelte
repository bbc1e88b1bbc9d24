<!-- @component The players by place, each with their deals. On a phone a long set's deals wrap, alike in every row. -->
<script lang="ts">
  import { signed } from '../../lib/numbers';
  import type { SetInfo, SetRow, SetTable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { resultMark } from '../coach';
  import { nameOf } from './words';

  interface Props {
    set: SetInfo;
    table: SetTable;
    onchoose: (row: SetRow, deal: number) => void;
  }

  let { set, table, onchoose }: Props = $props();

  const mark = (score: number) => resultMark(set.game, score);
</script>

{#snippet number(deal: number)}
  <small class={{ 'sr-only': set.deals === 1 }}>{t('sets-deal', { deal })}</small>
{/snippet}

<ol class={['numeric', { single: set.deals === 1 }]} data-testid="set-table" data-weights={table.weights}>
  {#each table.rows as row (row.entrant)}
    <li class={{ mine: row.mine }} data-testid="set-row">
      <span class="muted place">{row.place}</span>
      <b class="name">{nameOf(row)}</b>
      <span class="total">
        {#if row.total !== null}<small>{t('sets-against-par')}</small> <b>{signed(row.total)}</b>{/if}
      </span>
      <div class="deals">
        {#each row.cells as cell, place (place)}
          {#if cell && cell.score !== null}
            <button
              class={['cell', { best: cell.best }]}
              data-testid="score"
              onclick={() => onchoose(row, place + 1)}
            >
              {@render number(place + 1)}
              <b>{mark(cell.score)}</b>
              {#if cell.best}<span class="sr-only">{t('sets-best')}</span>{/if}
            </button>
          {:else}
            <span class="cell muted">
              {@render number(place + 1)}
              {#if cell}
                <Icon name={cell.finished ? 'check' : 'clock'} size={18} />
                <span class="sr-only">{t(cell.finished ? 'sets-finished' : 'sets-begun')}</span>
              {:else}–{/if}
            </span>
          {/if}
        {/each}
      </div>
    </li>
  {/each}
  {#if table.pars.some((par) => par !== null)}
    <li data-testid="par">
      <span class="place"><Icon name="bot" size={18} /></span>
      <b class="name">{t('sets-par')}</b>
      <div class="deals">
        {#each table.pars as par, place (place)}
          <span class="cell">{@render number(place + 1)}<b>{par === null ? '–' : mark(par)}</b></span>
        {/each}
      </div>
    </li>
  {/if}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template: 'place name total' 'deals deals deals' / 1.5rem minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .single li {
    grid-template: 'place name total deals' / 1.5rem minmax(0, 1fr) auto 4rem;
  }
  .mine {
    box-shadow: inset 3px 0 0 var(--accent);
  }
  .place {
    display: grid;
    grid-area: place;
    justify-content: center;
    font-weight: 700;
  }
  .name {
    grid-area: name;
    overflow-wrap: anywhere;
  }
  .total {
    grid-area: total;
    text-align: end;
  }
  .total b {
    font-size: var(--text-l);
  }
  .single .total small {
    display: block;
  }
  .single .total b {
    font-size: inherit;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .deals {
    display: grid;
    grid-area: deals;
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: var(--space-1);
  }
  .cell {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: var(--target);
    border-radius: var(--radius);
    line-height: 1.2;
  }
  button {
    background: var(--bg);
    color: var(--link);
  }
  .best {
    box-shadow: inset 0 0 0 2px var(--good);
  }
</style>
