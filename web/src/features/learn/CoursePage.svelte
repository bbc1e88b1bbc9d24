<!-- @component The ways to learn a game, and every lesson and puzzle. -->
<script lang="ts">
  import { load, said } from '../../lib/content';
  import { toast } from '../../lib/toast.svelte';
  import type { Listed } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import Card from './Card.svelte';
  import FirstGame from './FirstGame.svelte';
  import Loaded from './Loaded.svelte';
  import OtherGuides from './OtherGuides.svelte';
  import { filmPath, guidePath, helpPath, lessonPath } from './paths';
  import { progressIn, startOver, upNext } from './progress';
  import { wakeVoice } from './slides/voice.svelte';
  import Tile from './Tile.svelte';

  let { game }: { game: string } = $props();

  const title = $derived(t('learn-title', { game: t(`ui-${game}`) }));
  let progress = $derived(progressIn(game));
  const begun = $derived(progress.done.length > 0 || progress.at !== undefined);

  function forget() {
    const undo = startOver(game);
    const run = () => {
      undo();
      progress = progressIn(game);
    };
    progress = progressIn(game);
    toast(t('learn-started-over'), { action: { label: t('ui-undo'), run } });
  }
</script>

{#snippet list(heading: string, items: Listed[])}
  {const done = $derived(items.filter(({ id }) => progress.done.includes(id)))}
  <section>
    <h2>{heading} <small class="muted numeric">{done.length} / {items.length}</small></h2>
    <ol>
      {#each items as item (item.id)}
        <li>
          <a href="#{lessonPath(game, item.id)}" data-lesson={item.id} data-done={done.includes(item)}>
            <Card {game} card={item.cover} decorative />
            <span>{said(item.title)}</span>
            {#if done.includes(item)}
              <span class="done" role="img" aria-label={t('learn-done')}>
                <Icon name="check" size={16} />
              </span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>
  </section>
{/snippet}

<Loaded content={load(game, 'course')} {title}>
  {#snippet children(course)}
    {const next = $derived((begun && upNext(game, course)) || course.lessons[0])}
    {const resuming = $derived(begun && upNext(game, course))}
    <Page {title} wide>
      <div class="pair ways">
        <Tile
          main
          id="alone"
          href="#{lessonPath(game, next.id)}"
          title={t(resuming ? 'learn-continue' : 'learn-alone')}
          detail={resuming ? said(next.title) : t(`learn-alone-${game}`)}
        >
          <Icon name="person" size={36} />
        </Tile>
        <Tile id="guide" href="#{guidePath(game)}" title={t('learn-table')} detail={t('learn-table-detail')}>
          <Icon name="people" size={36} />
        </Tile>
        <Tile
          id="to-film"
          href="#{filmPath(game)}"
          title={t(`film-watch-${game}`)}
          detail={t('film-detail')}
          onclick={wakeVoice}
        >
          <Icon name="play" size={36} />
        </Tile>
        <Tile id="to-help" href="#{helpPath(game)}" title={t('ui-round-help')} detail={t('help-detail')}>
          <Icon name="hint" size={36} />
        </Tile>
      </div>
      <div class="pair">
        {@render list(t('learn-lessons'), course.lessons)}
        {@render list(t('learn-puzzles'), course.puzzles)}
      </div>
      <div class="pair">
        <FirstGame {game} variant="plain" />
        <Button size="large" icon="book" href="#/rules/{game}">{t('learn-rules')}</Button>
      </div>
      <OtherGuides {game} counts={course.guides} />
      {#if begun}
        <Button variant="ghost" icon="again" data-testid="start-over" onclick={forget}>
          {t('learn-start-over')}
        </Button>
      {/if}
    </Page>
  {/snippet}
</Loaded>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  .ways {
    --tile-title: var(--text-l);
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    grid-auto-rows: minmax(84px, 1fr);
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: var(--space-2) var(--space-1);
  }
  small {
    font-size: var(--text-s);
    font-weight: 600;
  }
  ol {
    margin: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li a {
    --card-w: 32px;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    color: var(--text);
    font-weight: 600;
    text-decoration: none;
  }
  li a:hover {
    color: var(--link);
  }
  .done {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    margin-left: auto;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .ways {
      grid-auto-rows: 112px;
      margin-top: var(--space-4);
    }
    li a {
      --card-w: 40px;
    }
  }
</style>
