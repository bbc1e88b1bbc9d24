<!-- @component A row of any game's cards. They slide over each other when there is no room. -->
<script lang="ts">
  import { gameOfCard } from '../../games';

  /** `captions` has a word for each card, such as who gets it. */
  let { cards, captions = [] }: { cards: string[]; captions?: string[] } = $props();
</script>

<span class={['cards', { captioned: captions.length }]}>
  {#each cards as card, index (card)}
    {const Card = $derived(gameOfCard(card)?.cards.Card)}
    <span class="slot">
      <Card {card} />
      {#if captions[index]}<small>{captions[index]}</small>{/if}
    </span>
  {/each}
</span>

<style>
  .cards {
    --card-shadow: 0 1px 2px rgb(0 0 0 / 0.3);
    display: flex;
    min-width: 0;
  }
  .slot {
    width: calc(var(--card-w) + 2px);
    min-width: 0;
  }
  .slot:last-child {
    flex: none;
  }
  .captioned {
    flex: none;
  }
  .captioned .slot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    width: max(var(--caption-w, 42px), var(--card-w) + 10px);
  }
  small {
    max-width: 100%;
    overflow: hidden;
    font-size: 11px;
    font-weight: 600;
    line-height: 1.4;
    text-align: center;
    text-overflow: ellipsis;
    white-space: var(--caption-wrap, nowrap);
  }
</style>
