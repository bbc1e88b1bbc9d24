<!-- @component The tables at which this browser has a seat: those still open first. -->
<script lang="ts">
  import { GAMES, gameSpec } from '../../games';
  import { explain } from '../../lib/api';
  import { MyGames } from '../../lib/table/my-games.svelte';
  import type { GameSummary } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import GameCards from '../../ui/GameCards.svelte';
  import Page from '../../ui/Page.svelte';
  import { keptUploads } from '../coach';
  import { KeptDetail, keptSets } from '../sets';
  import GameEntry from './GameEntry.svelte';
  import KeptList from './KeptList.svelte';

  const SETS_SHOWN = 6;

  const mine = new MyGames();
  const games = $derived(mine.list);
  const [sets, uploads] = [keptSets().slice(0, SETS_SHOWN), keptUploads()];
</script>

{#snippet list(title: string, games: GameSummary[])}
  {#if games.length}
    <h2>{title}</h2>
    <div class="games">
      {#each games as summary (summary.id)}<GameEntry {summary} />{/each}
    </div>
  {/if}
{/snippet}

<Page title={t('games-title')} wide>
  {#if !mine.settled}
    <p role="status">{t('ui-loading')}</p>
  {:else}
    {@render list(
      t('games-open'),
      games.filter(({ stage }) => stage !== 'over'),
    )}
    <KeptList title={t('sets-yours')} items={sets} under="/set">
      {#snippet detail(set)}<KeptDetail {set} />{/snippet}
    </KeptList>
    <KeptList title={t('games-uploads')} items={uploads} under="/review">
      {#snippet detail({ file, names })}{[file, ...names].filter(Boolean).join(' · ')}{/snippet}
    </KeptList>
    {@render list(
      t('games-finished'),
      games.filter(({ stage }) => stage === 'over'),
    )}
    {#if mine.failure}
      <p role="alert">{explain(mine.failure)}</p>
      <Button icon="again" onclick={() => mine.askServer()}>{t('ui-retry')}</Button>
    {:else if !mine.whole}
      <p role="status">{t('games-server-away')}</p>
    {:else if !games.length}
      <div class="none" data-testid="no-games">
        <h2>{t('games-none')}</h2>
        <p class="muted">{t('games-none-detail')}</p>
        {#each GAMES as game (game)}
          <a class="felt" href="#/new/{game}">
            <GameCards cards={gameSpec(game).cards} />
            {t('games-play', { game: t(`ui-${game}`) })}
          </a>
        {/each}
      </div>
    {/if}
    <div class="note">
      <Button variant="ghost" icon="upload" href="#/review">{t('games-review-file')}</Button>
      <p class="muted">{t('games-this-browser')}</p>
    </div>
  {/if}
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-4);
  }
  .none {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
    width: min(100%, 28rem);
    margin: var(--space-6) auto 0;
    text-align: center;
  }
  .none h2,
  .none p {
    grid-column: 1 / -1;
  }
  a {
    --card-w: 52px;
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-5) var(--space-2) var(--space-4);
    border-radius: var(--radius-l);
    font-weight: 700;
    text-decoration: none;
  }
  .note {
    margin-top: auto;
    font-size: var(--text-s);
    text-align: center;
  }
</style>
