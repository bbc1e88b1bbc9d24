<!-- @component The sentence that answers a question, and the rule that it is from. The best also has its cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { said } from '../../../lib/content';
  import { t } from '../../../lib/words.svelte';
  import { EntryMarks } from '../../house';
  import Figures from '../figures/Figures.svelte';
  import OtherGuides from '../OtherGuides.svelte';
  import Prose from '../Prose.svelte';
  import type { Result } from './search';

  interface Props extends Result {
    game: string;
    best: boolean;
    children?: Snippet;
  }

  let { game, entry, answer, best, children }: Props = $props();

  const shown = $derived(entry.figures.filter((_, place) => best && answer.figures.includes(place)));
  const folded = $derived(entry.figures.filter((figure) => !shown.includes(figure)));
</script>

<article class={['panel', { best }]} data-testid="answer" data-entry={entry.id}>
  <h2>{said(entry.title)}</h2>
  <EntryMarks {game} {entry} />
  <div class="sentence"><Prose text={answer.say} /></div>
  <Figures {game} figures={shown} />
  <OtherGuides {game} counts={entry.guides ?? []} />
  {@render children?.()}
  {#if folded.length || said(answer.say) !== said(entry.say)}
    <details>
      <summary>{t('reference-whole-rule')}</summary>
      <div class="whole">
        <Prose text={entry.say} />
        <Figures {game} figures={folded} />
      </div>
    </details>
  {/if}
</article>

<style>
  article,
  .whole {
    --card-max: 44px;
    --example-gap: var(--space-3);
    --example-rule: 1px solid var(--line);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  article :global(.figures) {
    font-size: var(--text-s);
  }
  h2 {
    color: var(--muted);
    font-size: var(--text-s);
  }
  .best {
    border-color: var(--accent);
  }
  .best .sentence {
    font-size: 1.15em;
    font-weight: 600;
  }
  summary {
    padding-block: 11px;
    color: var(--link);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 22px;
    cursor: pointer;
  }
  details:not([open]) {
    margin-block: calc(-1 * var(--space-2));
  }
  @media screen and (min-width: 700px) {
    article,
    .whole {
      --card-max: 60px;
    }
  }
</style>
