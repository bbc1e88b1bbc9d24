<!-- @component A Parade card, or its back: the colour's shape marches along, carrying its number on a banner. -->
<script lang="ts">
  import { cardName } from '../../../lib/words.svelte';
  import Back from '../../../ui/art/Back.svelte';
  import CardFrame from '../../../ui/art/CardFrame.svelte';
  import { paradeFace, type Colour } from './notation';
  import { COLOUR_SHAPES } from './shapes';

  import './back.css';

  /** `card` is in notation, as in `g3`. */
  let { card, decorative = false }: { card?: string; decorative?: boolean } = $props();

  /** Where the face sits on each shape. */
  const FACES: Record<Colour, string> = {
    k: '34 64',
    p: '48 48',
    y: '48 47',
    r: '48 46',
    g: '48 62',
    b: '47 60',
  };
</script>

<CardFrame name={card && !decorative ? cardName(card) : undefined}>
  {#if card}
    {const { colour, value } = $derived(paradeFace(card))}
    {const paint = $derived(`var(--paint-${colour})`)}
    {const contrast = $derived(colour === 'y' ? 'var(--card-ink)' : '#fff')}
    <rect x="4" y="4" width="92" height="132" rx="7" fill={paint} opacity="0.12" />
    <path d="M4 122q46-10 92 0v7a7 7 0 01-7 7H11a7 7 0 01-7-7z" fill={paint} />
    <path d="M10 0.5h38V90L24 79 0.5 90V10A10 10 0 0110 0.5z" fill={paint} />
    <g fill={contrast}>
      {#if value === 10}
        <text x="24" y="39" font-size="44" textLength="41" lengthAdjust="spacingAndGlyphs">10</text>
      {:else}
        <text x="24" y="39" font-size="44">{value}</text>
      {/if}
      <path d={COLOUR_SHAPES[colour]} transform="translate(11 47) scale(0.26)" />
    </g>
    <path
      d="M66 96l-7 11 2 9h-6M74 96l5 10 8 6-3 4"
      fill="none"
      stroke="var(--card-ink)"
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <g transform="translate(47 62) rotate(-7 22 22) scale(0.44)">
      <path d={COLOUR_SHAPES[colour]} fill={paint} />
      <g transform="translate({FACES[colour]})" fill={contrast}>
        <circle cx="-11" cy="-4" r="5" />
        <circle cx="11" cy="-4" r="5" />
        <path d="M-9 7h18a9 9 0 01-18 0z" />
      </g>
    </g>
    <path
      d="M62 18l5 3-3 5-5-3zM82 28l6-2 2 6-6 2zM68 42l4 1-1 5-4-1zM80 11h4v4h-4z"
      fill={paint}
      opacity="0.45"
    />
  {:else}
    <Back colour="var(--card-back-parade)" />
  {/if}
</CardFrame>
