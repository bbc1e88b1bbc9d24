<!-- @component Three cards of the exchange, each with its player's name, in the order in which they sit. -->
<script lang="ts">
  import TichuCard from '../cards/TichuCard.svelte';
  import { PLACES, type Seating } from './seating';

  let { table, title, cards }: { table: Seating; title: string; cards: string[] } = $props();

  const swaps = $derived(
    PLACES.map((place, index) => ({ seat: table.seatAt(place), card: cards[index] })).reverse(),
  );
</script>

<div class="swapped">
  <span class="muted">{title}</span>
  {#each swaps as { seat, card } (seat)}
    <figure>
      <TichuCard {card} />
      <figcaption style:color="var(--{table.side(seat)})">{table.name(seat)}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .swapped {
    --card-w: 36px;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
    align-items: center;
    font-size: var(--text-s);
    line-height: 1.3;
  }
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    justify-items: center;
    margin: 0;
  }
  figcaption {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--text-xs);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
