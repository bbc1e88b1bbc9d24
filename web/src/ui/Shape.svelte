<!-- @component The shape of a suit or a colour of cards. -->
<script lang="ts">
  interface Props {
    /** A path on a 100 by 100 grid. */
    outline: string;
    /** Names the token `--paint-OF`. */
    of: string;
    size?: number | string;
    /** Takes the colour of the text around it. */
    plain?: boolean;
  }

  let { outline, of, size = 20, plain = false }: Props = $props();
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
