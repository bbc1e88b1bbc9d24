<!-- @component Where an open pad's parts go on a phone, a phone on its side, and a larger screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { score, tools, past }: Record<'score' | 'tools' | 'past', Snippet> = $props();
</script>

<div class="columns">
  <div class="column now">
    <div class="column score">{@render score()}</div>
    <div class="column tools">{@render tools()}</div>
  </div>
  <div class="column past">{@render past()}</div>
</div>

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
  }
  .now,
  .score,
  .tools {
    gap: var(--space-2);
  }
  @media (min-width: 700px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-5);
      align-items: start;
    }
  }
  /* A phone on its side: the page stays put, and only a long list scrolls. */
  @media (min-width: 700px) and (max-height: 500px) {
    .columns {
      flex: 1 1 0;
      grid-template: 'score tools' auto 'score past' minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
      gap: var(--space-1) var(--space-3);
      align-items: stretch;
      min-height: 0;
      margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
    }
    .now {
      display: contents;
    }
    .score,
    .past {
      position: relative;
      grid-area: score;
      grid-auto-rows: max-content;
      overflow-y: auto;
    }
    .past {
      grid-area: past;
    }
    .tools {
      grid-area: tools;
      gap: 0;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .columns {
      padding-top: var(--space-4);
    }
    .now {
      position: sticky;
      top: var(--space-4);
    }
  }
</style>
