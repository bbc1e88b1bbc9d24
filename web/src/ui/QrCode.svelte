<script lang="ts">
  import { encode } from 'uqr';

  /** `size` is any CSS length. The code is black on white in both themes, as scanners expect. */
  let { text, label, size = '12rem' }: { text: string; label: string; size?: string } = $props();

  const code = $derived(encode(text, { ecc: 'M', border: 4 }));
  const modules = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" style:width={size} role="img" aria-label={label} data-qr={text}>
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={modules} fill="#000" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    border-radius: var(--radius-s);
  }
</style>
