<!-- @component The whole rules with pictures, the glossary, and a search over both. -->
<script lang="ts">
  import { load, said } from '../../../lib/content';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { address, cameFrom, thisVisit } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import { HouseRules } from '../../house';
  import Loaded from '../Loaded.svelte';
  import Passage from '../Passage.svelte';
  import Answers from './Answers.svelte';
  import Glossary from './Glossary.svelte';
  import { loadSearch } from './load-search';
  import QuestionField from './QuestionField.svelte';

  let { game }: { game: string } = $props();

  const title = $derived(t('reference-title', { game: t(`ui-${game}`) }));
  const content = $derived(Promise.all([load(game, 'rules'), load(game, 'glossary')]));

  const back = cameFrom();

  const linked = $derived(address.query('q') ?? '');
  const typed = halfDone(
    'search',
    () => linked,
    () => thisVisit() + linked,
  );
  const query = $derived(typed.value);
  const searching = $derived(query.trim() !== '');

  function jumpTo(id: string) {
    document.getElementById(id)?.focus({ preventScroll: true });
    document.getElementById(id)?.scrollIntoView();
  }
</script>

<Loaded {content} {title} {back}>
  {#snippet children([{ chapters }, { terms }])}
    <Page {title} {back} wide>
      <HouseRules {game} />
      <div class="rules">
        <div class="finder no-print">
          <div class="field">
            {#await loadSearch(game)}
              <p class="muted" role="status">{t('ui-loading')}</p>
            {:then}
              <QuestionField {game} bind:value={typed.value} />
            {/await}
          </div>
          {#if !searching}
            <nav aria-label={t('reference-contents')}>
              {#each chapters as chapter, place (chapter)}
                <Button onclick={() => jumpTo(`chapter-${place}`)}>{said(chapter.title)}</Button>
              {/each}
              <Button onclick={() => jumpTo('glossary')}>{t('reference-glossary')}</Button>
            </nav>
          {/if}
        </div>
        <div class="stack">
          {#if searching}
            {#await loadSearch(game) then search}<Answers {game} found={search(query)} />{/await}
          {:else}
            {#each chapters as chapter, place (chapter)}
              <h2 id="chapter-{place}" tabindex="-1">{said(chapter.title)}</h2>
              {#each chapter.entries as entry (entry.id)}<Passage {game} {entry} level={3} />{/each}
            {/each}
            <h2 id="glossary" tabindex="-1">{t('reference-glossary')}</h2>
            <Glossary {game} {terms} />
          {/if}
          <Button class="no-print" icon="scales" href="#/referee/{game}">{t('reference-referee')}</Button>
        </div>
      </div>
    </Page>
  {/snippet}
</Loaded>

<style>
  .rules,
  .finder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }
  .field {
    display: grid;
    align-items: center;
    min-height: 48px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: var(--text-s);
  }
  nav > :global(.button) {
    flex: auto;
    padding-inline: var(--space-3);
  }
  h2 {
    padding: var(--space-3) var(--space-1) 0;
  }
  @media screen and (min-width: 900px) {
    .rules {
      grid-template-columns: 17rem minmax(0, 1fr);
      gap: var(--space-6);
    }
    .finder {
      position: sticky;
      top: var(--space-4);
    }
    nav {
      flex-direction: column;
    }
  }
</style>
