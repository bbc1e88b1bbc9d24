<!-- @component A Tichu card, or its back. The index stays in the left 40%, so that cards can overlap. -->
<script lang="ts">
  import { cardName, t } from '../../../lib/words.svelte';
  import Back from '../../../ui/art/Back.svelte';
  import CardFrame from '../../../ui/art/CardFrame.svelte';
  import Dog from './Dog.svelte';
  import Dragon from './Dragon.svelte';
  import { rankMark, tichuFace } from './notation';
  import Phoenix from './Phoenix.svelte';
  import { SUIT_SHAPES } from './shapes';
  import Sparrow from './Sparrow.svelte';

  /** `card` is in notation, as in `Tr`, `dragon` or `phoenix=5`. */
  let { card, decorative = false }: { card?: string; decorative?: boolean } = $props();

  const PICTURES = { mahjong: Sparrow, dog: Dog, phoenix: Phoenix, dragon: Dragon };
  /** What the Jack, Queen and King wear above their suit. */
  const HEADWEAR: Record<number, string> = {
    11: 'M50 66q2-16 16-16t16 16zM70 51q3-11 14-12-1 10-11 14z',
    12: 'M50 66l-3-15q10 6 19-7 9 13 19 7l-3 15zM66 35a3.5 3.5 0 100 7 3.5 3.5 0 000-7',
    13: 'M49 66l-4-24 12 10 9-17 9 17 12-10-4 24z',
  };

  const { special, suit, rank } = $derived(card ? tichuFace(card) : {});
</script>

<CardFrame name={card && !decorative ? cardName(card) : undefined}>
  {#if !card}
    <Back colour="var(--card-back)" />
  {:else if special}
    {const Picture = $derived(PICTURES[special])}
    <Picture />
    <path d="M3 115h94v13a9 9 0 01-9 9H12a9 9 0 01-9-9z" fill="var(--card)" />
    <text x="50" y="132" font-size="17" fill="var(--card-ink)">{t(`ui-card-${special}`)}</text>
    {#if rank}
      {const mark = $derived(rankMark(rank))}
      <rect x="3" y="3" width={16 + 17 * mark.length} height="38" rx="8" fill="var(--accent)" />
      <text x={11 + 8.5 * mark.length} y="33" font-size="29" fill="var(--on-accent)">{mark}</text>
    {/if}
  {:else if rank}
    <g fill="var(--ink-{suit ?? 's'})" fill-rule="evenodd">
      {#if rank === 10}
        <text x="24" y="42" font-size="46" textLength="40" lengthAdjust="spacingAndGlyphs">10</text>
      {:else}
        <text x="22" y="42" font-size="46">{rankMark(rank)}</text>
      {/if}
      {#if suit}
        <path d={SUIT_SHAPES[suit]} transform="translate(8 52) scale(0.28)" />
        {#if rank > 10}
          <path d="M96 26v103a7 7 0 01-7 7H14C50 116 22 40 96 26z" opacity="0.13" />
        {/if}
        {#if rank === 14}
          <circle cx="64" cy="101" r="29" />
          <circle cx="64" cy="101" r="25.5" fill="none" stroke="var(--accent)" stroke-width="1.5" />
          <path d={SUIT_SHAPES[suit]} transform="translate(47 83.5) scale(0.34)" fill="var(--card)" />
        {:else}
          <path d={SUIT_SHAPES[suit]} transform="translate(41 81) scale(0.5)" />
        {/if}
        {#if HEADWEAR[rank]}
          <path d={HEADWEAR[rank]} transform="translate(0 10)" fill="#d99a1e" fill-rule="nonzero" />
        {/if}
      {/if}
    </g>
  {/if}
</CardFrame>
