<!-- @component Cards fanned out in a row, as large as `--card-max` and the figures' width allow. `?` lies face down. -->
<script lang="ts" module>
  /** How much of each card shows. A picture card has no corner index, so it needs all of its face. */
  function shown(cards: string[]): number[] {
    return cards.map((card, place) =>
      place === cards.length - 1 ? 1 : /^[a-z]{3}/.test(card) ? 1.04 : 0.52,
    );
  }

  /** The length of a row, in widths of a card. */
  export function lengthOf(cards: string[]): number {
    return shown(cards).reduce((sum, each) => sum + each, 0);
  }
</script>

<script lang="ts">
  import type { CardComponent } from '../lib/game';

  interface Props {
    Card: CardComponent;
    cards: string[];
    /** How many card widths must fit across, where the row shares the width with others. */
    across?: number;
  }

  let { Card, cards, across }: Props = $props();
</script>

<div class="cards" style:--card-w="min(var(--card-max), {99 / (across ?? lengthOf(cards))}cqw)">
  {#each shown(cards) as share, place (place)}
    <span style:--shown={share}><Card card={cards[place] === '?' ? undefined : cards[place]} /></span>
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
