<!-- @component A picture as large as the screen allows, and words that can be read from across a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** False where the phone's own voice reads the words, or they change with no tap. */
    announced?: boolean;
    picture: Snippet;
    children: Snippet;
  }

  let { announced = true, picture, children }: Props = $props();
</script>

<div class="slide">
  <div class="stage">{@render picture()}</div>
  <div class="words paper" aria-live={announced ? 'polite' : 'off'}>{@render children()}</div>
</div>

<style>
  .slide {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
  }
  .stage {
    position: relative;
    min-height: 0;
    margin-bottom: var(--beside-buttons, 0);
  }
  .words {
    display: grid;
    align-content: start;
    gap: 0.3em;
    min-height: 8.6em;
    padding: 0.7em 0.9em;
    border-radius: var(--radius-l);
    background: var(--surface);
    font-size: clamp(1rem, 2.8dvh, 1.3rem);
    line-height: 1.4;
  }
  .words :global(h2) {
    font-size: 1.2em;
  }
  @media (orientation: landscape) {
    .slide {
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
      gap: var(--space-4);
    }
    .words {
      align-content: center;
      min-height: 0;
    }
    .words:has(:global([data-qr])) {
      align-content: space-between;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .stage {
      font-size: var(--text-l);
    }
    .words {
      padding: 1.2em;
      font-size: clamp(1.3rem, 2.2vw, 3rem);
    }
  }
</style>
