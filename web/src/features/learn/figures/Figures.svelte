<!--
@component
Examples with cards. `--card-max` is the width of a card that has room.
With `asking`, they leave out the outcome.
-->
<script lang="ts">
  import type { Game } from '../../../lib/route';
  import { t } from '../../../lib/words.svelte';
  import { said, type Figure } from '../../../lib/content';
  import Line from '../../../games/parade/figures/Line.svelte';
  import Play from '../../../games/tichu/figures/Play.svelte';
  import Row from '../../../ui/CardRow.svelte';
  import Seats from './Seats.svelte';
  import Sum, { signed } from '../../../games/tichu/figures/Sum.svelte';
  import Tally from '../../../games/parade/figures/Tally.svelte';

  let { game, figures, asking = false }: { game: Game; figures: Figure[]; asking?: boolean } = $props();
</script>

{#if figures.length}
  <div class="figures">
    {#each figures as figure (figure)}
      <figure>
        {#if figure.show === 'cards'}
          <Row {game} cards={figure.cards} />
          {#if figure.points !== null}<b>{t('figure-points', { points: signed(figure.points) })}</b>{/if}
        {:else if figure.show === 'play'}
          <Play {figure} {asking} named={figure.label !== null} />
        {:else if figure.show === 'sum'}
          <Sum {figure} {asking} />
        {:else if figure.show === 'line'}
          <Line {figure} asking={asking || figure.bare} />
        {:else if figure.show === 'tally'}
          <Tally {figure} {asking} />
        {:else}
          <Seats {game} {figure} />
        {/if}
        {#if figure.label}<figcaption>{said(figure.label)}</figcaption>{/if}
      </figure>
    {/each}
  </div>
{/if}

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: center;
    gap: 1em 0.9em;
    width: 100%;
    container-type: inline-size;
    line-height: 1.3;
  }
  figure {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
    margin: 0;
    text-align: center;
    break-inside: avoid;
  }
  figcaption {
    font-weight: 700;
  }
</style>
