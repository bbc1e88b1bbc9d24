<!--
@component
Examples with cards. `--card-max` is the width of a card that has room.
With `asking`, they leave out the outcome.
-->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { said } from '../../../lib/content';
  import type { DrawnFigure } from '../../../lib/wire';
  import { numeral } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import Row from '../../../ui/CardRow.svelte';
  import Seats from './Seats.svelte';

  let {
    game,
    figures,
    asking = false,
  }: { game: string; figures: DrawnFigure[]; asking?: boolean } = $props();

  const spec = $derived(gameSpec(game));
</script>

{#if figures.length}
  <div class="figures">
    {#each figures as figure (figure)}
      <figure>
        {#if figure.show === 'cards'}
          <Row Card={spec.cards.Card} cards={figure.cards} />
          {#if figure.points !== null}<b>{t('figure-points', { points: numeral(figure.points) })}</b>{/if}
        {:else if figure.show === 'seats'}
          <Seats {figure} backColour={spec.cards.backColour} />
        {:else}
          <spec.figure.value {figure} {asking} />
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
    gap: var(--figure-gap, 1em 0.9em);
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
