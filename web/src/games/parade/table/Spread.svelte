<!-- @component A few cards side by side, which overlap more as room runs out. `--card-w` sets their size. -->
<script lang="ts">
  import ParadeCard from '../cards/ParadeCard.svelte';

  interface Props {
    cards: string[];
    /** Turns them face down, one after another, as a majority is scored. */
    flipped?: boolean;
    decorative?: boolean;
  }

  let { cards, flipped = false, decorative = false }: Props = $props();
</script>

<span class="spread">
  {#each cards as card, index (card)}
    <span class="place" style:--index={index}>
      <span class={['card', { flipped }]}>
        <span class="face"><ParadeCard {card} {decorative} /></span>
        {#if flipped}<span class="back" data-testid="flipped"><ParadeCard /></span>{/if}
      </span>
    </span>
  {/each}
</span>

<style>
  .spread {
    display: flex;
    min-width: 0;
  }
  .place {
    width: calc(var(--card-w) * 0.54);
    min-width: 0;
  }
  .place:last-child {
    flex: none;
    width: var(--card-w);
  }
  .card {
    position: relative;
    display: block;
    width: var(--card-w);
  }
  .back {
    position: absolute;
    inset: 0;
  }
  .face,
  .back {
    --wait: calc(450ms + var(--index) * 60ms);
    display: block;
  }
  .flipped .face {
    scale: 0 1;
    animation: close 140ms var(--wait) backwards;
  }
  .back {
    animation: open 140ms calc(var(--wait) + 140ms) backwards;
  }
  @keyframes close {
    from {
      scale: 1 1;
    }
  }
  @keyframes open {
    from {
      scale: 0 1;
    }
  }
</style>
