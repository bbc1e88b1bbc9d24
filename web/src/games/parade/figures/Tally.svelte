<!-- @component What each Parade player has taken, and what each colour costs them. -->
<script lang="ts">
  import type { ParadeTallyFigure } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Row, { lengthOf } from '../../../ui/CardRow.svelte';
  import ParadeCard from '../cards/ParadeCard.svelte';

  let { figure, asking }: { figure: ParadeTallyFigure; asking: boolean } = $props();

  /** The names and the totals take about half of the width. */
  const across = $derived(
    2 *
      Math.max(
        ...figure.collections.map((piles) => piles.reduce((sum, { cards }) => sum + lengthOf(cards), 0)),
      ),
  );
</script>

<div class="tally numeric">
  {#each figure.collections as piles, seat (seat)}
    <b>{t('learn-player', { seat })}</b>
    <div class="piles">
      {#each piles as { cards, flipped, points } (cards[0])}
        <div>
          <Row Card={ParadeCard} {cards} {across} />
          {#if !asking}
            <small class={{ flipped }}>{t(flipped ? 'figure-flipped' : 'figure-points', { points })}</small>
          {/if}
        </div>
      {/each}
    </div>
    <b class="total">{asking ? '?' : t('figure-points', { points: figure.scores[seat] })}</b>
  {/each}
</div>

<style>
  .tally {
    display: grid;
    grid-template-columns: auto auto auto;
    align-items: center;
    gap: 0.5em 0.7em;
    white-space: nowrap;
  }
  .piles {
    display: flex;
    gap: 0.5em;
  }
  .piles > div {
    display: grid;
    justify-items: center;
    gap: 0.2em;
  }
  small {
    padding-inline: 0.5em;
    border-radius: 99px;
    font-weight: 600;
  }
  .flipped {
    background: var(--accent);
    color: var(--on-accent);
  }
  .total {
    text-align: end;
  }
</style>
