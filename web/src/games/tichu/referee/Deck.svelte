<!-- @component All 56 cards to tap: two blocks of seven ranks on a phone, four whole suits on a wide screen. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Shape from '../../../ui/Shape.svelte';
  import { rankMark, tichuFace } from '../cards/notation';
  import { SUIT_SHAPES } from '../cards/shapes';
  import TichuCard from '../cards/TichuCard.svelte';
  import { FULL_HAND, SUIT_ROWS } from './dispute';

  interface Props {
    chosen: string[];
    /** Cards that lie in another place. A tap moves them. */
    elsewhere: string[];
    /** More than a hand may be chosen. */
    unlimited?: boolean;
    ontap: (card: string) => void;
  }

  let { chosen, elsewhere, unlimited = false, ontap }: Props = $props();

  const isWide = new MediaQuery('min-width: 700px');
  const isRoomy = new MediaQuery('(min-width: 900px) and (min-height: 700px)');
  const halves = [SUIT_ROWS.map((row) => row.slice(0, 7)), SUIT_ROWS.map((row) => row.slice(7))];

  function tap(card: string) {
    const isFull = !unlimited && chosen.length === FULL_HAND;
    if (isFull && !chosen.includes(card)) toast(t('referee-too-many'), { tone: 'bad' });
    else ontap(card);
  }
</script>

<div class="deck" role="group" aria-label={t('referee-deck')}>
  {#each isWide.current ? SUIT_ROWS.flat() : halves.flat(2) as card (card)}
    {const { special, suit = 's', rank = 0 } = $derived(tichuFace(card))}
    <button
      type="button"
      class={{ elsewhere: elsewhere.includes(card), tile: !isRoomy.current, special }}
      style:--ink="var(--ink-{suit})"
      aria-label={cardName(card)}
      aria-pressed={chosen.includes(card)}
      data-card={card}
      onclick={() => tap(card)}
    >
      {#if isRoomy.current}
        <TichuCard {card} decorative />
      {:else if special}
        {t(`ui-card-${special}`)}
      {:else}
        {rankMark(rank)}<Shape outline={SUIT_SHAPES[suit]} of={suit} size={14} plain />
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    --card-w: min(62px, 6vw);
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1px;
    min-height: var(--target);
    padding-block: var(--space-1);
    border-radius: 10px;
    outline-offset: -2px;
  }
  .tile {
    padding: 0;
    border: 1.5px solid transparent;
    background: var(--card) padding-box;
    color: var(--ink);
    font: 800 1.125rem / 1 var(--font-card);
    box-shadow: inset 0 0 0 1px var(--card-edge);
  }
  .tile.special {
    padding-inline: 2px;
    background-color: var(--card-edge);
    font-size: 0.625rem;
    letter-spacing: -0.04em;
  }
  [aria-pressed='true'] {
    background-color: var(--accent);
  }
  .tile[aria-pressed='true'] {
    background-color: var(--ink);
    color: var(--card);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .tile.elsewhere {
    background: none;
    color: var(--muted);
    font-weight: 400;
    box-shadow: none;
  }
  .elsewhere :global(.card-face) {
    opacity: 0.3;
  }
  /* A short phone: the suits stand in columns, from edge to edge, which saves a row. */
  @media (min-width: 360px) and (max-width: 699px) and (max-height: 715px) {
    div {
      grid-auto-flow: column;
      grid-template: repeat(7, auto) / repeat(8, minmax(0, 1fr));
      margin: 0 -12px -22px;
    }
  }
  @media (min-width: 700px) {
    div {
      grid-template-columns: repeat(14, minmax(0, 1fr));
    }
  }
</style>
