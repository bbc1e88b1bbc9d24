<!-- @component Black on white in both themes, as scanners expect. Samsung's dark mode recolours an SVG, but no canvas. -->
<script lang="ts">
  import { encode } from 'uqr';

  /** `size` is any CSS length. */
  let { text, label, size = '12rem' }: { text: string; label: string; size?: string } = $props();

  /** A module's side in pixels: enough to print sharply. */
  const SIDE = 12;

  function draw(canvas: HTMLCanvasElement) {
    const code = encode(text, { ecc: 'M', border: 4 });
    canvas.width = canvas.height = code.size * SIDE;
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = '#000';
    for (const [y, row] of code.data.entries()) {
      for (const [x, isDark] of row.entries()) if (isDark) pen.fillRect(x * SIDE, y * SIDE, SIDE, SIDE);
    }
  }
</script>

<div style:width={size} role="img" aria-label={label} data-qr={text}><canvas {@attach draw}></canvas></div>

<style>
  div {
    max-width: 100%;
  }
  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius-s);
  }
</style>
