<!-- @component A club night: who came, and who sits where. -->
<script lang="ts">
  import { halfDone } from '../../../lib/half-done.svelte';
  import { t } from '../../../lib/words.svelte';
  import Asking from '../../../ui/Asking.svelte';
  import Button from '../../../ui/Button.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { membersNamed } from '../log/edits';
  import { tablesOf } from '../log/reading';
  import MemberChips from '../MemberChips.svelte';
  import OnlyCopy from '../OnlyCopy.svelte';
  import { dayName } from '../words';
  import EndEvening from './EndEvening.svelte';
  import { currentTables, eveningOf, leftUnfinished, presentAt, seemsOver, tickWrites } from './evenings';
  import Seating from './Seating.svelte';
  import Tables from './Tables.svelte';

  let { club }: { club: Club } = $props();

  const { reading } = $derived(club);
  const evening = $derived(eveningOf(reading));
  const present = $derived(presentAt(reading, evening));
  const tables = $derived(evening ? currentTables(reading, evening.id) : []);
  const earlier = $derived(
    evening
      ? tablesOf(reading, evening.id)
          .filter((table) => table.game && !tables.includes(table))
          .reverse()
      : [],
  );
  const unfinished = $derived(leftUnfinished(reading));
  const goesOn = halfDone('goes-on', () => '');
  const isStale = $derived(evening && seemsOver(evening) && goesOn.value !== evening.id);

  function arrive(names: string[]) {
    return act(club, () => {
      const { ids, writes } = membersNamed(reading, names);
      return [...writes, ...tickWrites(reading, ids, true)];
    });
  }
</script>

{#if tables.length}
  <Tables {club} {tables} mayClear />
{:else if !club.isOrganiser}
  <p class="club-panel">{t('club-no-tables')}</p>
{/if}
{#if club.isOrganiser && evening && isStale}
  <Asking title={t('club-not-ended', { day: dayName(evening.day) })}>
    <EndEvening {club} {evening} />
    <Button onclick={() => (goesOn.value = evening.id)}>{t('club-go-on')}</Button>
  </Asking>
{:else if club.isOrganiser}
  <div class="club-columns">
    <section class="club-panel">
      <h2>{t('club-who-came', { count: present.length })}</h2>
      <p class="club-note">{t(reading.members.size ? 'club-who-came-detail' : 'club-first-names')}</p>
      <MemberChips
        {club}
        ticked={present}
        ontoggle={(id) => act(club, () => tickWrites(reading, [id], !present.includes(id)))}
        onnames={arrive}
      />
    </section>
    <Seating {club} {evening} onseated={() => scrollTo(0, 0)} />
  </div>
{/if}
<!-- It goes with the evening's first tick, so it stands below the names, which must not move. -->
{#if !evening}<OnlyCopy {club} />{/if}
{#if unfinished.length}
  <h2>{t('club-unfinished')}</h2>
  <Tables {club} tables={unfinished} mayClear />
{/if}
{#if earlier.length}
  <Fold label={t('club-earlier', { count: earlier.length })} id="earlier">
    <Tables {club} tables={earlier} />
  </Fold>
{/if}
{#if reading.about.notes}<p class="club-note notes">
    <b>{t('pad-house-rules')}</b>
    {reading.about.notes}
  </p>{/if}
<div class="club-buttons">
  <Button icon="eye" href="#{clubPath(club.id, 'screen')}" data-testid="big-screen">
    {t('club-big-screen')}
  </Button>
  {#if evening && club.isOrganiser && !isStale}<EndEvening {club} {evening} />{/if}
</div>

<style>
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
