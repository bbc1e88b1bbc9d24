<!-- @component Cards fanned out in a row, as large as fits `share` of the figures' width. -->
<script lang="ts">
  import type { Game } from '../../ui/route';
  import Card from '../Card.svelte';

  let { game, cards, share = 1 }: { game: Game; cards: string[]; share?: number } = $props();

  /** How much of a card shows. A picture card has no corner index, so it needs all of its face. */
  const shown = (card: string, place: number) =>
    place === cards.length - 1 ? 1 : /^[a-z]{3}/.test(card) ? 1.04 : 0.52;
  const length = $derived(cards.map(shown).reduce((sum, each) => sum + each, 0));
</script>

<div class="cards" style:--card-w="min(var(--card-max), {(99 * share) / length}cqw)">
  {#each cards as card, place (place)}
    <span style:--shown={shown(card, place)}><Card {game} {card} /></span>
  {/each}
</div>

<style>
  .cards {
    display: flex;
  }
  span {
    flex: none;
    width: calc(var(--card-w) * var(--shown));
  }
  span > :global(*) {
    position: relative;
  }
</style>
