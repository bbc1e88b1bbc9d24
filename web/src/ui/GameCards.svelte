<!-- @component Three fanned cards that stand for a game. `--card-w` sets their size. -->
<script lang="ts">
  import ParadeCard from '../games/parade/cards/ParadeCard.svelte';
  import TichuCard from '../games/tichu/cards/TichuCard.svelte';

  let { game }: { game: string } = $props();

  const Card = $derived(game === 'tichu' ? TichuCard : ParadeCard);
  const cards = $derived(game === 'tichu' ? ['mahjong', 'phoenix', 'dragon'] : ['b7', 'y0', 'r3']);
</script>

<span class="fan" aria-hidden="true">
  {#each cards as card, index (card)}
    <span style:rotate="{(index - 1) * 13}deg"><Card {card} decorative /></span>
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
