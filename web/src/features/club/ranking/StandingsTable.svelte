<!-- @component The members by rating. -->
<script lang="ts">
  import { signed } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import { padRules, percent } from '../../pad';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import type { Member, WithId } from '../log/records';
  import type { MemberStanding } from './standings';

  interface Props {
    club: Club;
    game: string;
    standings: MemberStanding[];
    /** Those who have not played. */
    others?: WithId<Member>[];
    /** Without links, and without the game's own columns. */
    plain?: boolean;
  }

  let { club, game, standings, others = [], plain = false }: Props = $props();

  const columns = $derived(
    plain || !standings.some(({ rounds }) => rounds) ? [] : padRules(game).tallyColumns,
  );
</script>

{#snippet member(id: string, name: string)}
  <th scope="row" class="name">
    {#if plain}{name}{:else}<a href="#{clubPath(club.id, `member/${id}`)}">
        {name}{#if club.reading.members.get(id)?.retired}<small>{t('club-retired')}</small>{/if}
      </a>{/if}
  </th>
{/snippet}

<table class="club-table" aria-label={t('club-tab-standings')}>
  <thead>
    <tr>
      <th scope="col"><span aria-hidden="true">#</span><span class="sr-only">{t('club-place')}</span></th>
      <th scope="col" class="name">{t('club-name')}</th>
      <th scope="col">{t('club-rating')}</th>
      <th scope="col">{t('club-wins')}</th>
      <th scope="col">{t('club-difference')}</th>
      {#each columns as { heading } (heading)}<th scope="col" class="roomy">{t(heading)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each standings as row (row.id)}
      <tr data-testid="standing">
        <td class="muted">{row.place}</td>
        {@render member(row.id, row.name)}
        <td>
          <b>{row.rating}</b>{#if row.provisional}<small>{t('club-provisional')}</small>{/if}
        </td>
        <td>{row.wins}/{row.played}<small>{percent(row.wins, row.played)}</small></td>
        <td>{signed(row.difference)}</td>
        {#each columns as column (column.heading)}
          {const { value, detail } = $derived(row.rounds ? column.cell(row) : { value: '–', detail: '' })}
          <td class="roomy">
            {value}{#if detail}<small>{detail}</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
    {#each others as { id, name } (id)}
      <tr data-testid="standing">
        <td></td>
        {@render member(id, name)}
        <td colspan={3 + columns.length}><small>{t('club-not-played')}</small></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table :is(th, td) {
    padding-inline: clamp(var(--space-1), 1.9vw, var(--space-4));
  }
  td b {
    font-size: 1.125em;
  }
</style>
