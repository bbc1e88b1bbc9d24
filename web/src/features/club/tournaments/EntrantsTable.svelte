<!-- @component A tournament's standings. -->
<script lang="ts">
  import { signed } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import type { Club } from '../club.svelte';
  import type { Tournament, WithId } from '../log/records';
  import { tournamentStandings, type Entrant } from '../ranking/entrants';
  import { sideName } from '../words';

  interface Props {
    club: Club;
    tournament: WithId<Tournament>;
    most?: number;
    onpick?: (entrant: Entrant) => void;
    /** Then only those who withdrew can be picked, to take that back. */
    isOver?: boolean;
  }

  let { club, tournament, most, onpick, isOver }: Props = $props();

  const rows = $derived(tournamentStandings(club.reading, tournament).slice(0, most));
  const isSwiss = $derived(tournament.format === 'swiss');
</script>

{#snippet name({ ids, withdrawn, isVoid, byes }: Entrant)}
  {sideName(club.reading, ids)}
  {#if withdrawn}<small>{t(isVoid ? 'club-withdrawn-void' : 'club-withdrawn')}</small>{:else if byes}<small>
      {t('club-byes', { count: byes })}
    </small>{/if}
{/snippet}

<table class="club-table" aria-label={t('club-tab-standings')}>
  <thead>
    <tr>
      <th scope="col"><span aria-hidden="true">#</span><span class="sr-only">{t('club-place')}</span></th>
      <th scope="col" class="name">{t('club-name')}</th>
      <th scope="col">{t('club-points')}</th>
      {#if isSwiss}<th scope="col">{t('club-buchholz')}</th>{/if}
      <th scope="col">{t('club-difference')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.entry)}
      <tr data-testid="entrant">
        <td class="muted">{row.withdrawn ? '–' : row.place}</td>
        <th scope="row" class="name">
          {#if onpick && (!isOver || row.withdrawn)}<button type="button" onclick={() => onpick(row)}>
              {@render name(row)}
            </button>{:else}{@render name(row)}{/if}
        </th>
        <td><b>{row.points}</b></td>
        {#if isSwiss}<td>{row.buchholz}</td>{/if}
        <td>{signed(row.difference)}</td>
      </tr>
    {/each}
  </tbody>
</table>
