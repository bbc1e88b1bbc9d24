<!-- @component Three fanned cards that stand for a game. `--card-w` sets their size. -->
<script lang="ts">
  import type { Cards } from '../lib/game';

  let { cards }: { cards: Cards } = $props();
</script>

<span class="fan" aria-hidden="true">
  {#each cards.covers.table as card, index (card)}
    <span style:rotate="{(index - 1) * 13}deg"><cards.Card {card} decorative /></span>
  {/each}
</span>

<style>
  .fan {
    display: flex;
    flex: none;
    padding-inline: calc(var(--card-w) * 0.28);
  }
  .fan > span {
    transform-origin: 50% 100%;
  }
  .fan > span + span {
    margin-left: calc(var(--card-w) * -0.72);
  }
</style>
