<!-- @component The player's cards: two rows on a narrow screen, one on a wide one. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { Arrangement } from '../../../lib/table/arrangement.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { focusCard, handGestures } from '../../../ui/table/hand-gestures';
  import { motion, travel } from '../../../ui/table/travel';
  import TichuCard from '../cards/TichuCard.svelte';
  import { t } from '../../../lib/words.svelte';
  import type { Draft } from './draft.svelte';
  import { isUseful } from './plays';
  import { PLACES, type Seating } from './seating';

  let { table, draft, hand }: { table: Seating; draft: Draft; hand: Arrangement } = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  const view = $derived(table.view);
  const choosing = $derived(
    table.choices && view.phase !== 'grand' && (view.phase !== 'exchange' || table.myTurn),
  );
  const place = $derived(view.out.indexOf(table.near) + 1);
  const perRow = $derived(view.hand.length > 7 ? Math.ceil(view.hand.length / 2) : view.hand.length);

  let focused = $state<string>();
  /** The hand is one stop for Tab, and the arrow keys move within it. */
  const stop = $derived(focused && view.hand.includes(focused) ? focused : hand.cards[0]);

  /** Who gave a card. It is marked until the player's first play. */
  function giver(card: string): number | undefined {
    const from = PLACES[view.received.indexOf(card)];
    return from && view.hand.length === 14 ? table.seatAt(from) : undefined;
  }

  function isIdle(card: string): boolean {
    const plays = table.choices?.plays ?? [];
    return table.myTurn && view.phase === 'play' && plays.length > 0 && !isUseful(card, plays);
  }

  function onkeydown({ key, shiftKey }: KeyboardEvent, index: number) {
    if (key in STEPS && !shiftKey) focusCard(hand.cards[index + STEPS[key]]);
  }

  const gestures = handGestures(() => ({
    hand,
    selected: draft.selected,
    select: choosing && view.phase !== 'exchange' ? (cards) => draft.select(cards) : undefined,
  }));
</script>

<div
  class={['hand', { short: table.driver.isExample && perRow === view.hand.length }]}
  role="toolbar"
  aria-label={t('tichu-your-hand')}
  style:--per-row={perRow}
  style:--count={view.hand.length}
  data-anchor="seat-{table.near}"
  {@attach table.choices && gestures}
>
  {#each hand.cards as card, index (card)}
    {const from = $derived(giver(card))}
    {const group = $derived(hand.groupOf(card))}
    <button
      class={{
        idle: isIdle(card),
        placed: Object.values(draft.placed).includes(card),
        held: hand.held.includes(card),
      }}
      data-card={card}
      data-anchor="card-{card}"
      aria-pressed={draft.selected.includes(card)}
      aria-disabled={!choosing}
      onclick={() => choosing && draft.tapCard(card)}
      onkeydown={(event) => onkeydown(event, index)}
      tabindex={card === stop ? 0 : -1}
      onfocus={() => (focused = card)}
      animate:flip={{ duration: motion() }}
      in:travel={from === undefined ? { anchor: 'stage', delay: index * 22 } : { anchor: `seat-${from}` }}
    >
      <span class={['card', { pointed: table.pointsAtCard(card) }]}>
        <TichuCard {card} />
        {#if group !== undefined}
          <span class="group" style:--turn={group} data-testid="group"></span>
          <span class="sr-only">{t('table-in-group', { number: group + 1 })}</span>
        {/if}
        {#if from !== undefined}
          <span class="from" style:background="var(--{table.side(from)})" aria-hidden="true">
            {table.name(from)}
          </span>
          <span class="sr-only">{t('tichu-card-from', { name: table.name(from) })}</span>
        {/if}
      </span>
    </button>
  {:else}
    {#if place}<p>
        <Icon name={place === 1 ? 'crown' : 'check'} size={32} />{t('tichu-place', { place })}
      </p>{/if}
  {/each}
</div>

<style>
  /* A card may be wider than its button: it slides under the next, as in a held hand. */
  .hand {
    --card-w: clamp(44px, min(8.9cqh, (100cqw - 16px) / 6), 80px);
    --step: min((100cqw - 16px) / (var(--per-row) + 0.2), var(--card-w) + 4px);
    --lift: 10px;
    --card-shadow: -1px 1px 3px rgb(0 0 0 / 0.4);
    --overhang: max(0px, var(--card-w) - var(--step));
    display: flex;
    flex-wrap: wrap;
    row-gap: 6px;
    place-content: center;
    width: calc(var(--per-row) * var(--step) + var(--overhang) + 1px);
    height: calc(var(--card-w) * 2.8 + 6px + var(--lift));
    margin-inline: auto;
    padding: var(--lift) var(--overhang) 0 0;
  }
  /* In a game the hand keeps its height, so that nothing moves under a finger. */
  .short {
    --card-w: clamp(44px, 13cqh, 80px);
    height: calc(var(--card-w) * 1.4 + var(--lift));
  }
  button {
    flex: none;
    width: var(--step);
    outline: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-xl);
    font-weight: 900;
    white-space: nowrap;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  .card {
    position: relative;
    display: block;
    width: var(--card-w);
    margin-inline: auto;
    border-radius: calc(var(--card-w) / 10);
    transition:
      translate var(--quick) var(--ease),
      filter var(--quick);
  }
  .idle:not([aria-pressed='true']) .card > :global(svg) {
    filter: brightness(0.8);
  }
  .placed .card {
    opacity: 0.25;
  }
  [aria-pressed='true'] .card {
    translate: 0 calc(-1 * var(--lift));
    box-shadow: 0 0 0 3px var(--accent);
  }
  .held .card {
    z-index: 2;
    scale: 1.1;
    box-shadow: 0 6px 14px rgb(0 0 0 / 0.5);
  }
  .group {
    position: absolute;
    inset: auto -2px -4px;
    height: 7px;
    border-radius: 3px;
    background: hsl(calc(195 + var(--turn) * 137) 85% 62%);
  }
  button:focus-visible .card {
    z-index: 1;
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  .from {
    position: absolute;
    bottom: -3px;
    /* As wide as the card, so that it hides a special card's name whole. */
    inset-inline: 0;
    padding: 0 calc(2px + var(--overhang)) 0 2px;
    overflow: hidden;
    border-radius: 5px;
    color: var(--card-ink);
    font-size: max(10px, var(--card-w) * 0.14);
    font-weight: 700;
    line-height: calc(var(--card-w) * 0.25 + 3px);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (hover: hover) {
    [aria-pressed='false'][aria-disabled='false']:hover .card {
      translate: 0 -4px;
    }
  }

  @container board (min-width: 640px) {
    .hand {
      --step: min((var(--felt-w) - 16px) / (var(--count) + 0.5), var(--card-w) + 4px);
      --card-w: clamp(44px, min(17cqh, var(--felt-w) / 11.5), 100px);
      flex-wrap: nowrap;
      width: auto;
      height: calc(var(--card-w) * 1.4 + var(--lift));
    }
    button {
      width: max(var(--step), 44px);
    }
  }
  @container board (min-width: 640px) and (min-height: 600px) {
    .hand {
      --lift: 20px;
    }
  }
</style>
