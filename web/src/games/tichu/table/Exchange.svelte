<!-- @component Three named places for the exchange, laid out as the players sit. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { travel } from '../../../ui/table/travel';
  import TichuCard from '../cards/TichuCard.svelte';
  import { t } from '../../../lib/words.svelte';
  import type { Draft } from './draft.svelte';
  import { PLACES, type Seating } from './seating';

  let { table, draft }: { table: Seating; draft: Draft } = $props();

  const slots = $derived(
    PLACES.map((place, index) => {
      const seat = table.seatAt(place);
      return { place, seat, name: table.name(seat), card: table.view.given[index] ?? draft.placed[seat] };
    }).reverse(),
  );
</script>

<div class="exchange">
  {#each slots as { place, seat, name, card } (place)}
    <button
      class={place}
      data-testid="slot-{seat}"
      disabled={!table.myTurn}
      aria-pressed={draft.target === seat}
      onclick={() => draft.tapSlot(seat)}
    >
      <span
        class={[
          'slot',
          {
            open: draft.target === seat || draft.selected.length,
            pointed: table.button(`slot-${seat}`).pointed,
          },
        ]}
      >
        <Icon name="plus" />
        {#if card}
          {#key card}
            <span class="card" in:travel|global={{ anchor: `card-${card}`, scale: 0.8 }}>
              <TichuCard {card} />
            </span>
          {/key}
        {:else if table.giftFor(seat)}
          <span class="card hinted" data-testid="hinted-gift"><TichuCard card={table.giftFor(seat)} /></span>
        {/if}
      </span>
      <b style:color="var(--{table.side(seat)})" aria-hidden="true">{name}</b>
      <span class="sr-only">{t('tichu-slot', { name })}</span>
    </button>
  {/each}
</div>

<style>
  .exchange {
    --card-w: clamp(32px, min((100cqh - 28px) / 1.65, 21cqw), 96px);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    height: 100%;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    justify-items: center;
    width: min(30cqw, 150px);
    margin-top: calc(var(--card-w) * 0.25);
    border-radius: var(--radius-s);
    color: var(--text);
  }
  .across {
    margin-block: 0 calc(var(--card-w) * 0.25);
  }
  .slot {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--card-w);
    height: calc(var(--card-w) * 1.4);
    border: 2px dashed var(--line);
    border-radius: calc(var(--card-w) / 10);
    background: var(--surface);
    color: var(--muted);
  }
  .open {
    border-color: var(--accent);
    color: var(--accent);
  }
  .card {
    position: absolute;
    inset: -2px;
    border-radius: inherit;
    background: var(--card);
  }
  .hinted {
    opacity: 0.55;
  }
  b {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--text-s);
    line-height: 1.35;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
