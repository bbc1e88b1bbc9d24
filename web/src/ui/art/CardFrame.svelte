<!-- @component A blank card, drawn on a 100 by 140 grid. The CSS variable `--card-w` sets its width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Without a `name` the card is hidden from screen readers. */
  let { name, children }: { name?: string; children: Snippet } = $props();
</script>

<svg
  class="card-face"
  viewBox="0 0 100 140"
  role={name ? 'img' : undefined}
  aria-label={name}
  aria-hidden={!name}
>
  <rect x="0.5" y="0.5" width="99" height="139" rx="10" fill="var(--card)" stroke="var(--card-edge)" />
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-w, 56px);
    height: calc(var(--card-w, 56px) * 1.4);
    border-radius: calc(var(--card-w, 56px) / 10);
    box-shadow: var(--card-shadow);
    font-family: var(--font-card);
    font-weight: 800;
    text-anchor: middle;
    -webkit-user-select: none;
    user-select: none;
  }
  @media print {
    svg {
      box-shadow: none;
    }
  }
</style>
