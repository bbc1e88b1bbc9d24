<!--
@component
An A4 sheet: a true preview on a screen, and one page in print, in either theme.
Inside it 1em is 3.4 mm, whatever its size on the screen.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  const A4_WIDTH_PX = (210 / 25.4) * 96;
  let width = $state(A4_WIDTH_PX);

  // Safari before 18.2 ignores `@page`, and keeps its own margins. Other browsers on an iPhone name no version.
  const safariVersion = Number(/Version\/(\d+\.\d)/.exec(navigator.userAgent)?.[1] ?? 0);
  const keepsMargins = navigator.vendor.startsWith('Apple') && safariVersion < 18.2;
</script>

<div class={['frame', { keepsMargins }]} bind:clientWidth={width}>
  <div class="sheet" style:--scale={width / A4_WIDTH_PX} data-testid="sheet">{@render children()}</div>
</div>

<style>
  .sheet {
    --bg: #fff;
    --surface: #fff;
    --surface-2: #f3eee2;
    --line: #cfc6b2;
    --text: #1d2a28;
    --muted: #55625e;
    --link: #11604f;
    --good: #146b41;
    --bad: #b02a24;
    --card: #fffaf0;
    --card-edge: #9a8f78;
    width: 210mm;
    height: 296mm;
    background: var(--bg);
    color: var(--text);
    font-size: 3.4mm;
    line-height: 1.38;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* A card's edge is all that sets it off from white paper. */
  .sheet :global(.card-face > rect:first-of-type) {
    stroke-width: 2.5;
  }
  @media screen {
    .frame {
      position: relative;
      width: 100%;
      max-width: 210mm;
      margin-inline: auto;
      aspect-ratio: 210 / 296;
      overflow: hidden;
      box-shadow:
        0 0 0 1px var(--line),
        var(--shadow);
    }
    .sheet {
      position: absolute;
      transform: scale(var(--scale));
      transform-origin: 0 0;
    }
  }
  @page sheet {
    size: A4;
    margin: 0;
  }
  @media print {
    :global(body:has([data-testid='sheet'])) {
      page: sheet;
      background: #fff;
    }
    /* The browser shrinks the frame to the width between its margins. At this height it fits Letter too. */
    .keepsMargins {
      position: relative;
      width: 210mm;
      height: 252mm;
      overflow: hidden;
    }
    .keepsMargins .sheet {
      position: absolute;
      transform: scale(0.85);
      transform-origin: 50% 0;
    }
  }
</style>
