<!-- @component Cards in a row, which overlap as far as they must to fit. -->
<script lang="ts">
  import TichuCard from '../cards/TichuCard.svelte';

  let { cards, decorative = false }: { cards: (string | undefined)[]; decorative?: boolean } = $props();
</script>

<span class="fan">
  {#each cards as card, index (card ?? index)}
    <span><TichuCard {card} {decorative} /></span>
  {/each}
</span>

<style>
  .fan {
    display: inline-flex;
    max-width: 100%;
    vertical-align: middle;
  }
  .fan > span {
    flex: 0 1 auto;
    width: calc(var(--card-w, 56px) * var(--spread, 0.72));
    min-width: 0;
  }
  .fan > span:last-child {
    flex: none;
    width: auto;
  }
</style>
