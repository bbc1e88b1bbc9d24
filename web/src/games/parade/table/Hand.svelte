<!-- @component The viewer's cards. Without `ontap` they are only shown. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import ParadeCard from '../cards/ParadeCard.svelte';
  import type { Arrangement } from '../../../lib/table/arrangement.svelte';
  import { handGestures } from '../../../ui/table/hand-gestures';
  import { motion, travel } from '../../../ui/table/travel';
  import { t } from '../../../lib/words.svelte';

  interface Props {
    hand: Arrangement;
    chosen: string[];
    /** The choice is complete, so the other cards are the discards. */
    settled: boolean;
    /** A first tap previews a card, and a second plays it. */
    previews: boolean;
    pointed?: string[];
    /** New cards were just drawn, so they fly in from the pile. */
    drawn: boolean;
    ontap?: (card: string) => void;
  }

  let { hand, chosen, settled, previews, pointed = [], drawn, ontap }: Props = $props();

  const cards = $derived(hand.cards);
  const gestures = handGestures(() => ({ hand, selected: [] }));

  let list: HTMLElement;
  let keyedAt = -1;

  const buttons = () => [...list.querySelectorAll('button')];

  function walk({ key, shiftKey }: KeyboardEvent, index: number) {
    keyedAt = index;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !shiftKey) buttons()[(index + step + cards.length) % cards.length].focus();
  }

  // A card that is played by keyboard takes the focus with it, so its neighbour gets it.
  $effect(() => {
    const heir = Math.min(keyedAt, cards.length - 1);
    if (heir >= 0 && document.activeElement === document.body) buttons()[heir]?.focus();
  });
</script>

<svelte:window onpointerdown={() => (keyedAt = -1)} />

<ul bind:this={list} aria-label={t('parade-hand')} data-testid="hand" data-anchor="hand" {@attach gestures}>
  {#each cards as card, index (card)}
    {const raised = $derived(chosen.includes(card))}
    {const look = $derived([
      'card',
      {
        raised,
        held: hand.held.includes(card),
        discard: settled && !raised,
        pointed: pointed.includes(card),
      },
    ])}
    <li animate:flip={{ duration: motion() }} in:travel={{ anchor: drawn ? 'pile' : undefined, delay: 200 }}>
      {#if ontap}
        <button
          class={look}
          aria-pressed={raised}
          data-card={card}
          data-repeats={previews && !raised}
          onclick={() => ontap(card)}
          onkeydown={(event) => walk(event, index)}
        >
          <ParadeCard {card} />
        </button>
      {:else}
        <div class={look}><ParadeCard {card} /></div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: calc(var(--card-w) / 11);
    height: calc(var(--card-w) * 1.4 + 12px);
    margin: 0;
    padding: 12px 0 0;
    list-style: none;
  }
  .card {
    display: block;
    border-radius: calc(var(--card-w) / 10);
    transition:
      transform var(--quick),
      filter var(--quick);
  }
  .raised {
    box-shadow: 0 0 0 3px var(--accent);
    transform: translateY(-8px);
  }
  .held {
    scale: 1.1;
  }
  .discard {
    filter: brightness(0.55) saturate(0.7);
  }
  @media (hover: hover) {
    button:hover:not(.raised) {
      transform: translateY(-3px);
    }
  }
</style>
