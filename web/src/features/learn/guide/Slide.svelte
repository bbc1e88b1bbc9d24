<!-- @component A picture as large as the screen allows, and words that can be read from across a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitCards } from './fit';
  import { speak } from './voice.svelte';

  interface Props {
    heading: string;
    /** What is read aloud after the heading. */
    spoken: string;
    picture: Snippet;
    children: Snippet;
  }

  let { heading, spoken, picture, children }: Props = $props();

  let stage: HTMLElement;

  $effect(() => speak(`${heading}${/[.?!]$/.test(heading) ? '' : '.'} ${spoken}`));
  $effect(() => {
    // The picture's captions change whenever the words do.
    void spoken;
    return fitCards(stage);
  });
</script>

<div class="slide">
  <div class="stage" bind:this={stage}><div>{@render picture()}</div></div>
  <div class="words paper">
    <h2>{heading}</h2>
    {@render children()}
  </div>
</div>

<style>
  .slide {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    animation: arrive var(--travel) var(--ease);
  }
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
  }
  .stage > div {
    padding-block: var(--space-2);
  }
  .words {
    display: grid;
    align-content: start;
    gap: 0.4em;
    min-height: 10em;
    padding: 0.8em 0.9em;
    border-radius: var(--radius-l);
    background: var(--surface);
    font-size: clamp(1rem, 2.8dvh, 1.3rem);
    line-height: 1.4;
  }
  h2 {
    font-size: 1.3em;
  }
  @media (orientation: landscape) {
    .slide {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: var(--space-4);
    }
    .words {
      align-content: center;
      min-height: 0;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .stage {
      font-size: var(--text-l);
    }
    .words {
      padding: 1.4em;
      font-size: clamp(1.3rem, 2.2vw, 2rem);
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 16px;
    }
  }
</style>
