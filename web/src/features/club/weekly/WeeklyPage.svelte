<!-- @component A club's weekly set: the way into this week's deals, the standings, and the earlier weeks. -->
<script lang="ts">
  import { api, explain } from '../../../lib/api';
  import { go } from '../../../lib/router.svelte';
  import { setting } from '../../../lib/setting.svelte';
  import type { SetInfo } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { daysOf, playersIn, SetLink } from '../../sets';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import type { Weekly } from '../log/records';
  import { byName, nameOf } from '../words';
  import { weeklyStandings } from './standings';

  let { club, item }: { club: Club; item: string } = $props();

  /** By club, the member whom this browser last played as. */
  const playedAs = setting<Record<string, string>>('weekly-member', {});
  const code = $derived((club.reading.latest.get(`weekly:${item}`)?.value as Weekly | undefined)?.code);
  const asking = $derived(
    code && api<SetInfo[]>(`/sets/${encodeURIComponent(code)}/weeks`, { resume: true }),
  );
  const member = $derived(club.reading.members.get(club.reading.memberOf(playedAs.value[club.id] ?? '')));

  function linkTo({ id }: SetInfo): string {
    const who = member ? `&member=${member.id}&name=${encodeURIComponent(member.name)}` : '';
    return `#/set/${id}?back=${clubPath(club.id, `weekly/${item}`)}${who}`;
  }

  function stop() {
    if (act(club, () => [[`weekly:${item}`, null]], t('club-weekly-stopped')))
      go(clubPath(club.id, 'tournaments'), { replace: true });
  }
</script>

<div class="stack">
  {#await asking}
    <p role="status">{t('ui-loading')}</p>
  {:then weeks}
    {#if weeks}
      {const [present, ...earlier] = $derived(weeks)}
      {const standings = $derived(weeklyStandings(club.reading, weeks))}
      {const begun = $derived(present.tables.some(({ rows }) => rows.some(({ mine }) => mine)))}
      <section class="club-panel">
        <h2>{t('sets-title-weekly', { game: t(`ui-${present.game}`) })}</h2>
        <p class="club-note">
          {daysOf(present)} · {t('sets-deals', { count: present.deals })} ·
          {t('sets-players', { count: playersIn(present) })}
        </p>
        {#if !begun}
          <label class="club-field">
            {t('sets-weekly-who')}
            <select
              value={member?.id ?? ''}
              data-testid="member"
              onchange={({ currentTarget }) =>
                (playedAs.value = { ...playedAs.value, [club.id]: currentTarget.value })}
            >
              <option value="">{t('sets-weekly-guest')}</option>
              {#each byName(club.reading).filter(({ retired }) => !retired) as { id, name } (id)}
                <option value={id}>{name}</option>
              {/each}
            </select>
          </label>
        {/if}
        <Button variant="primary" icon="play" href={linkTo(present)} data-testid="this-week">
          {t('sets-weekly-open')}
        </Button>
      </section>
      <section class="club-panel">
        <h2>{t('club-tab-standings')}</h2>
        {#if standings.length}
          <table class="club-table" aria-label={t('club-tab-standings')}>
            <thead>
              <tr>
                <th scope="col">
                  <span aria-hidden="true">#</span><span class="sr-only">{t('club-place')}</span>
                </th>
                <th scope="col" class="name">{t('club-name')}</th>
                <th scope="col">{t('sets-weekly-weeks')}</th>
                <th scope="col">{t('sets-weekly-points')}</th>
              </tr>
            </thead>
            <tbody>
              {#each standings as { id, place, points, weeks } (id)}
                <tr data-testid="weekly-standing">
                  <td class="muted">{place}</td>
                  <th scope="row" class="name">{nameOf(club.reading, id)}</th>
                  <td>{weeks}</td>
                  <td><b>{points}</b></td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
        <p class="club-note">{t('sets-weekly-scoring')}</p>
      </section>
      {#each earlier.filter(playersIn) as week (week.id)}
        <SetLink
          href={linkTo(week)}
          title={daysOf(week)}
          detail={t('sets-players', { count: playersIn(week) })}
        />
      {/each}
    {:else}
      <p role="alert">{t('sets-weekly-none')}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
  {#if code && club.isOrganiser}
    <Button variant="ghost" icon="trash" data-testid="stop-weekly" onclick={stop}>
      {t('sets-weekly-stop')}
    </Button>
  {/if}
</div>

<style>
  .stack {
    align-self: center;
    width: 100%;
    max-width: 40rem;
  }
</style>
