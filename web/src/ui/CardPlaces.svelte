<!-- @component Places on the felt into which cards are tapped, each with its cards. -->
<script lang="ts" generics="Place extends string">
  import type { CardComponent } from '../lib/game';

  interface Props {
    Card: CardComponent;
    /** `empty` is what a place says while it has no cards. */
    places: { place: Place; label: string; cards: string[]; empty: string }[];
    /** The place that is being filled. */
    filling?: Place;
    onchoose: (place: Place) => void;
  }

  let { Card, places, filling, onchoose }: Props = $props();
</script>

<div class="table felt">
  {#each places as { place, label, cards, empty } (place)}
    <button
      type="button"
      aria-pressed={place === filling}
      data-testid="place-{place}"
      onclick={() => onchoose(place)}
    >
      <b>{label}</b>
      <span class="cards">
        {#each cards as card, index (index)}
          <span><Card {card} /></span>
        {:else}
          <small class="muted">{empty}</small>
        {/each}
      </span>
    </button>
  {/each}
</div>

<style>
  .table {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  .table button {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    min-width: 5.5rem;
    padding: 2px var(--space-2) var(--space-1);
    border-radius: 11px;
  }
  .table [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  b {
    font-size: var(--text-xs);
  }
  .cards {
    display: flex;
    align-items: center;
    justify-content: center;
    height: calc(1.4 * var(--card-w));
    line-height: 1.2;
  }
  /* The cards overlap as far as they must, and the last is always whole. */
  .cards > span {
    flex: 0 1 calc(var(--card-w) + 2px);
    min-width: 0;
  }
  .cards > span:last-child {
    flex: none;
  }
  @media (min-width: 700px) and (max-height: 480px) {
    .table {
      padding: 2px;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .table {
      padding: var(--space-2);
    }
    .table button {
      gap: var(--space-1);
      min-width: 10rem;
      padding-block: var(--space-2) var(--space-3);
    }
    b {
      font-size: var(--text-m);
    }
  }
</style>
