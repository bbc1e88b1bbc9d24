<!-- @component One entry of the rules or one part of a script: its title, its words and its pictures. -->
<script lang="ts">
  import { said } from '../../lib/content';
  import type { Entry } from '../../lib/wire';
  import { EntryMarks } from '../house';
  import Figures from './figures/Figures.svelte';
  import OtherGuides from './OtherGuides.svelte';
  import Prose from './Prose.svelte';

  let { game, entry, level }: { game: string; entry: Entry; level: 2 | 3 } = $props();
</script>

<article class="panel" data-entry={entry.id}>
  <svelte:element this={`h${level}`} class="title">{said(entry.title)}</svelte:element>
  <EntryMarks {game} {entry} />
  <Prose text={entry.say} />
  {#if entry.figures.length}<div class="pictures"><Figures {game} figures={entry.figures} /></div>{/if}
  <OtherGuides {game} counts={entry.guides ?? []} />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .title {
    font-size: 1.1em;
    break-after: avoid;
  }
  .pictures {
    --card-max: 44px;
    --example-gap: var(--space-3);
    --example-rule: 1px solid var(--line);
    padding-top: var(--space-2);
    font-size: var(--text-s);
  }
  @media screen and (min-width: 700px) {
    .pictures {
      --card-max: 60px;
    }
  }
  @media print {
    article {
      padding: 0;
      border: 0;
      background: none;
    }
    .pictures {
      --card-max: 48px;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
</style>
