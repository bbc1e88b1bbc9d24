<!-- @component The whole rules with pictures, the glossary, and a search over both. -->
<script lang="ts">
  import { load, said } from '../../../lib/content';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { address, cameFrom, thisVisit } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Page from '../../../ui/Page.svelte';
  import HouseRules from '../../house/HouseRules.svelte';
  import Loaded from '../Loaded.svelte';
  import Passage from '../Passage.svelte';
  import Answer from './Answer.svelte';
  import Glossary from './Glossary.svelte';
  import { LONGEST_QUESTION, ruleSearch } from './search';

  let { game }: { game: string } = $props();

  const title = $derived(t('reference-title', { game: t(`ui-${game}`) }));
  const content = $derived(
    Promise.all([load(game, 'rules'), load(game, 'glossary'), load(game, 'questions')]),
  );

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
  {#snippet children([{ chapters }, { terms }, questions])}
    {const search = $derived(ruleSearch(chapters, terms, questions))}
    {const found = $derived(search(query))}
    <Page {title} {back} wide>
      <HouseRules {game} />
      <div class="rules">
        <div class="finder no-print">
          <label>
            <Icon name="search" />
            <input
              type="search"
              maxlength={LONGEST_QUESTION}
              enterkeyhint="search"
              onkeydown={(event) => event.key === 'Enter' && !event.isComposing && event.currentTarget.blur()}
              aria-label={t('ui-ask-rules')}
              placeholder={t(`reference-search-${game}`)}
              bind:value={typed.value}
            />
          </label>
          {#if searching}
            <p class="muted" role="status">
              {t('reference-found', { count: found.results.length })}
            </p>
          {:else}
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
            {#if found.terms.length}<Glossary terms={found.terms} />{/if}
            {#each found.results as result, place (result.entry.id)}
              <Answer {game} {...result} best={place === 0}>
                {#if place === 0 && found.isAboutCards}
                  <Button icon="scales" href="#/referee/{game}">{t('reference-these-cards')}</Button>
                {/if}
              </Answer>
            {/each}
          {:else}
            {#each chapters as chapter, place (chapter)}
              <h2 id="chapter-{place}" tabindex="-1">{said(chapter.title)}</h2>
              {#each chapter.entries as entry (entry.id)}<Passage {game} {entry} level={3} />{/each}
            {/each}
            <h2 id="glossary" tabindex="-1">{t('reference-glossary')}</h2>
            <Glossary {terms} />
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
  label {
    position: relative;
  }
  label > :global(svg) {
    position: absolute;
    top: 12px;
    left: var(--space-3);
    color: var(--muted);
  }
  label input[type='search'] {
    width: 100%;
    padding-left: 40px;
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
