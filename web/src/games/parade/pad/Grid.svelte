<!-- @component All 66 cards: a colour to a column on a phone, and to a row on a wide screen. -->
<script lang="ts">
  import type { Marks } from '../../../lib/pad/match';
  import { cardName } from '../../../lib/words.svelte';
  import { sweepArea } from '../../../ui/sweep-area';
  import ColourShape from '../cards/ColourShape.svelte';
  import { paradeFace } from '../cards/notation';
  import { DECK } from './scoring';

  interface Props {
    owners: Marks;
    names: string[];
    /** Whose cards are being tapped. */
    seat: number;
    ontap: (card: string) => void;
    /** Gets the cards that a finger has passed over, without those that have an owner. */
    onsweep: (cards: string[]) => void;
  }

  let { owners, names, seat, ontap, onsweep }: Props = $props();

  /** The cards under the finger so far. They are all of the first one's colour. */
  let swept = $state.raw<string[]>([]);
  let wasSweep = false;

  const cardAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-card]')?.dataset.card;
  const isFree = (card: string) => (owners[card] ?? null) === null;

  function press(card: string) {
    [swept, wasSweep] = [[card], false];
  }

  function move(event: PointerEvent) {
    const card = swept.length && cardAt(event);
    if (!card || paradeFace(card).colour !== paradeFace(swept[0]).colour) return;
    const [from, to] = [DECK.indexOf(swept[0]), DECK.indexOf(card)];
    swept = from <= to ? DECK.slice(from, to + 1) : DECK.slice(to, from + 1).reverse();
  }

  function lift() {
    wasSweep = swept.length > 1;
    if (wasSweep && swept.some(isFree)) onsweep(swept.filter(isFree));
    swept = [];
  }
</script>

<svelte:window onpointermove={move} onpointerup={lift} onpointercancel={() => (swept = [])} />

<div class="numeric" {@attach sweepArea(() => swept.length > 1)}>
  {#each DECK as card (card)}
    {const { colour, value } = $derived(paradeFace(card))}
    {const owner = $derived(owners[card] ?? (swept.length > 1 && swept.includes(card) ? seat : null))}
    <button
      type="button"
      class={[colour, { others: owner !== null && owner !== seat }]}
      style:--ink="var(--ink-{colour})"
      style:--paint="var(--paint-{colour})"
      aria-label={owner === null ? cardName(card) : `${cardName(card)}: ${names[owner]}`}
      aria-pressed={owner === seat}
      data-card={card}
      onpointerdown={() => press(card)}
      onclick={({ detail }) => (wasSweep && detail) || ontap(card)}
    >
      <b>{value}<ColourShape of={colour} size="0.72em" plain={owner === seat} /></b>
      {#if owner !== null}<small>{names[owner]}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(11, minmax(44px, 1fr)) / repeat(6, minmax(0, 1fr));
    grid-auto-flow: column;
    grid-area: grid;
  }
  /* The gap between cards is a clear border, so that it is part of the target. */
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    border: 2px solid transparent;
    border-radius: 10px;
    background: var(--card) padding-box;
    color: var(--ink);
    line-height: 1.1;
    outline-offset: -2px;
  }
  b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    font: 800 var(--text-l) / 1.05 var(--font-card);
  }
  small {
    padding-inline: 2px;
    overflow: hidden;
    font-size: 0.6875rem;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    background-color: var(--paint);
    color: var(--card);
    box-shadow: inset 0 0 0 2px var(--card);
  }
  .y[aria-pressed='true'] {
    color: var(--card-ink);
  }
  .others {
    background-color: var(--surface);
    color: var(--muted);
  }
  /* A finger on the cards sweeps and cannot scroll, so they must fit. */
  @media (max-height: 630px) {
    div {
      grid-template-rows: repeat(11, minmax(32px, 1fr));
    }
  }
  @media (min-width: 700px) {
    div {
      grid-template: repeat(6, minmax(44px, 1fr)) / repeat(11, minmax(0, 1fr));
      grid-auto-flow: row;
    }
  }
  @media (min-width: 1100px) and (min-height: 700px) {
    button {
      min-height: 92px;
      border-width: 3px;
    }
    b {
      font-size: var(--text-xl);
    }
  }
</style>
