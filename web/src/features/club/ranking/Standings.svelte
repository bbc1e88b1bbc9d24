<!-- @component Who is ahead. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import OnlyCopy from '../OnlyCopy.svelte';
  import ExportCells from '../sheets/ExportCells.svelte';
  import { standingsCells } from '../sheets/exporting';
  import { byName } from '../words';
  import { FIRST_RATING, SETTLED_AFTER } from './ratings';
  import { standingsOf } from './standings';
  import StandingsTable from './StandingsTable.svelte';
  import { viewOf } from './view.svelte';
  import ViewChoice from './ViewChoice.svelte';

  let { club }: { club: Club } = $props();

  const view = $derived(viewOf(club));
  const standings = $derived(standingsOf(club.reading, view.results));
  const others = $derived(
    byName(club.reading).filter(({ id, retired }) => !retired && !standings.some((row) => row.id === id)),
  );
</script>

<div class="stack">
  <ViewChoice {club} {view} />
  <OnlyCopy {club} />
  {#if !standings.length}
    <section class="club-panel">
      <p>{t('club-no-results')}</p>
      {#if club.isOrganiser}
        <div class="club-buttons">
          <Button variant="primary" icon="people" href="#{clubPath(club.id, 'tonight')}">
            {t('club-begin-evening')}
          </Button>
          <Button icon="upload" href="#{clubPath(club.id, 'import')}">{t('sheet-import')}</Button>
        </div>
      {/if}
    </section>
  {:else}
    <section class="club-panel">
      <StandingsTable {club} game={view.game} {standings} {others} />
    </section>
    <p class="club-note">
      {t('club-rating-detail', { first: String(FIRST_RATING), matches: SETTLED_AFTER })}
      {t(`club-difference-${gameSpec(view.game).bestScore}`)}
    </p>
    <ExportCells {club} subject={t('club-tab-standings')} cells={() => standingsCells(standings)} />
  {/if}
</div>

<style>
  .stack {
    align-self: center;
    width: 100%;
    max-width: 46rem;
  }
</style>
