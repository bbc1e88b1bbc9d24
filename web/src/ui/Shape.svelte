<!-- @component The shape of a Tichu suit or a Parade colour, in its colour unless `plain`. -->
<script lang="ts">
  import { COLOUR_SHAPES, SUIT_SHAPES } from './art/shapes';
  import type { Colour, Suit } from '../lib/notation';

  interface Props {
    game: 'tichu' | 'parade';
    of: string;
    size?: number | string;
    /** Takes the colour of the text around it. */
    plain?: boolean;
  }

  let { game, of, size = 20, plain = false }: Props = $props();

  const outline = $derived(game === 'tichu' ? SUIT_SHAPES[of as Suit] : COLOUR_SHAPES[of as Colour]);
</script>

<svg viewBox="-6 -6 112 112" width={size} height={size} aria-hidden="true">
  <!-- The paper rim keeps dark shapes visible on the felt and in the dark theme. -->
  <path
    d={outline}
    fill={plain ? 'currentColor' : `var(--paint-${of})`}
    stroke={plain ? 'none' : 'var(--card)'}
  />
</svg>

<style>
  svg {
    flex: none;
    fill-rule: evenodd;
    stroke-width: 12;
    stroke-linejoin: round;
    paint-order: stroke;
    vertical-align: middle;
  }
</style>
