<!-- @component An open club: its tabs, and the page under them. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { carryAlong } from '../../lib/share';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import Page from '../../ui/Page.svelte';
  import type { Club } from './club.svelte';
  import { clubPath, joinPath } from './clubs';
  import BigScreen from './evening/BigScreen.svelte';
  import OpenTable from './evening/OpenTable.svelte';
  import Tonight from './evening/Tonight.svelte';
  import { requestOf } from './log/access';
  import Questions from './Questions.svelte';
  import MemberPage from './ranking/MemberPage.svelte';
  import Standings from './ranking/Standings.svelte';
  import AddFinished from './results/AddFinished.svelte';
  import Results from './results/Results.svelte';
  import Changes from './settings/Changes.svelte';
  import Settings from './settings/Settings.svelte';
  import Import from './sheets/Import.svelte';
  import Status from './Status.svelte';
  import NewTournament from './tournaments/NewTournament.svelte';
  import TournamentPage from './tournaments/TournamentPage.svelte';
  import Tournaments from './tournaments/Tournaments.svelte';
  import WeeklyPage from './weekly/WeeklyPage.svelte';

  let { club, page, item }: { club: Club; page: string; item: string } = $props();

  const TABS: Record<string, IconName> = {
    standings: 'chart',
    tonight: 'people',
    results: 'list',
    tournaments: 'trophy',
    settings: 'menu',
  };

  /** Each page, its tab, and who may open it if not everybody. */
  const PAGES: Record<
    string,
    [
      Component<{ club: Club; item: string }> | Component<{ club: Club }>,
      string,
      ('isOrganiser' | 'mayEnter')?,
    ]
  > = {
    standings: [Standings, 'standings'],
    member: [MemberPage, 'standings'],
    tonight: [Tonight, 'tonight'],
    table: [OpenTable, 'tonight'],
    results: [Results, 'results'],
    add: [AddFinished, 'results', 'mayEnter'],
    import: [Import, 'results', 'isOrganiser'],
    tournaments: [Tournaments, 'tournaments'],
    tournament: [TournamentPage, 'tournaments'],
    'new-tournament': [NewTournament, 'tournaments', 'isOrganiser'],
    weekly: [WeeklyPage, 'tournaments', 'mayEnter'],
    settings: [Settings, 'settings'],
    changes: [Changes, 'settings', 'mayEnter'],
  };

  const [Shown, tab, right] = $derived(Object.hasOwn(PAGES, page) ? PAGES[page] : PAGES.standings);
  const tabPath = (name: string) => `#${clubPath(club.id, name === 'standings' ? '' : name)}`;

  $effect(() => club.follow());
  $effect(() => {
    const key = club.shared && requestOf(club.saved)?.keys.at(club.mayEnter ? 0 : -1);
    return carryAlong({ path: async () => (key ? joinPath(key) : '/clubs') });
  });
</script>

<svelte:document onvisibilitychange={() => club.shared && club.sync.nudge()} />

{#if page === 'screen'}
  <BigScreen {club} {item} />
{:else}
  <Page title={club.reading.about.name} back={page === tab ? '#/clubs' : tabPath(tab)} wide>
    <nav class="no-print" data-toasts-below aria-label={t('club-pages')}>
      {#each Object.entries(TABS) as [name, icon] (name)}
        <a href={tabPath(name)} aria-current={name === tab ? 'page' : undefined} data-testid="tab-{name}">
          <Icon name={icon} />{t(`club-tab-${name}`)}
        </a>
      {/each}
    </nav>
    <Status {club} />
    <Questions {club} />
    {#if !right || club[right]}
      <Shown {club} {item} />
    {:else}
      <p role="alert">{t('refusal-club_not_allowed')}</p>
    {/if}
    <div class="end no-print"></div>
  </Page>
{/if}

<style>
  .end {
    height: var(--target);
  }
  nav {
    display: flex;
    margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
    border-bottom: 1px solid var(--line);
  }
  a {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: 54px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 700;
    text-decoration: none;
  }
  [aria-current] {
    box-shadow: 0 2px 0 var(--link);
    color: var(--link);
  }
  @media (min-width: 700px) {
    a {
      flex-direction: row;
      gap: var(--space-2);
      font-size: var(--text-m);
    }
  }
</style>
