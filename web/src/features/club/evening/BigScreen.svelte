<!-- @component For a television: the tables' live scores beside the standings. -->
<script lang="ts">
  import { stayAwake } from '../../../lib/table/stay-awake';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Preferences from '../../../ui/Preferences.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { isPlaying, liveAt } from '../log/reading';
  import { today } from '../log/records';
  import { standingsOf } from '../ranking/standings';
  import StandingsTable from '../ranking/StandingsTable.svelte';
  import { viewOf } from '../ranking/view.svelte';
  import { isPlayed, tableLink } from '../results/table-pad';
  import Status from '../Status.svelte';
  import EntrantsTable from '../tournaments/EntrantsTable.svelte';
  import { currentTables, eveningOf } from './evenings';
  import TableCard from './TableCard.svelte';

  /** `item` is a tournament's id. Without it, the screen follows whatever is being played. */
  let { club, item }: { club: Club; item: string } = $props();

  const MOST_SHOWN = 14;
  const { reading } = $derived(club);
  const evening = $derived(eveningOf(reading));
  const latest = $derived([...reading.tables.values()].at(-1));
  const tournament = $derived(
    reading.tournaments.find(({ id }) =>
      item
        ? id === item
        : id === latest?.event && (latest.day >= (evening?.day ?? today()) || isPlaying(reading, latest)),
    ),
  );
  const tables = $derived(currentTables(reading, (tournament ?? evening)?.id ?? ''));
  const view = $derived(viewOf(club));
  const standings = $derived(standingsOf(reading, view.results).slice(0, MOST_SHOWN));

  $effect(stayAwake);
</script>

<svelte:head><title>{reading.about.name} · {t('app-name')}</title></svelte:head>

<main class="felt">
  <header>
    <Button
      variant="ghost"
      icon="back"
      label={t('ui-back')}
      href="#{clubPath(club.id, tournament ? `tournament/${tournament.id}` : 'tonight')}"
    />
    <h1>{tournament?.name ?? reading.about.name}</h1>
    <Preferences />
  </header>
  <div class={['tables', { few: tables.length <= 4, many: tables.length > 10 }]}>
    {#each tables as table (table.id)}
      <div class="table">
        <TableCard {club} {table} />
        {#if club.mayEnter && isPlayed(table) && isPlaying(reading, table) && !liveAt(reading, table)}
          {#await tableLink(club, table) then url}<QrCode
              text={url}
              label={t('club-table-code', { number: table.number })}
              size="6.5em"
            />{/await}
        {/if}
      </div>
    {:else}
      <p class="club-panel">{t('club-no-tables')}</p>
    {/each}
    <Status {club} />
  </div>
  <section class="club-panel">
    <h2>{t('club-tab-standings')} · {t(`ui-${tournament?.game ?? view.game}`)}</h2>
    {#if tournament}
      <EntrantsTable {club} {tournament} most={MOST_SHOWN} />
    {:else if standings.length}
      <StandingsTable {club} game={view.game} {standings} plain />
    {:else}
      <p>{t('club-no-results')}</p>
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    align-content: start;
    align-items: start;
    min-height: 100dvh;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.5em;
    overflow-wrap: anywhere;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
    gap: var(--space-3);
  }
  .tables > :global(p) {
    grid-column: 1 / -1;
  }
  .table {
    display: flex;
    align-items: stretch;
    gap: var(--space-2);
  }
  .table > :global(article) {
    flex: 1;
  }
  .table > :global([data-qr]) {
    flex: none;
    align-self: center;
  }
  @media (min-width: 1000px) {
    main {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      padding-inline: var(--space-5);
      font-size: 1.45vw;
    }
    .few {
      font-size: 1.15em;
    }
    .many {
      font-size: 0.62em;
    }
    section {
      font-size: 0.8em;
    }
    section h2 {
      font-size: 1.2em;
    }
  }
</style>
