<!-- @component The club's seasons: named stretches of dates, for the standings. -->
<script lang="ts">
  import { Refused } from '../../../lib/refused';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { newRecordId, readTitle, type Write } from '../log/edits';
  import { isDay, LIMITS, today, type Season, type WithId } from '../log/records';
  import { dayName } from '../words';

  let { club }: { club: Club } = $props();

  let edited = $state<WithId<Season>>();

  function begin() {
    const year = today().slice(0, 4);
    edited = { id: newRecordId(), name: year, from: `${year}-01-01`, to: `${year}-12-31` };
  }

  function writes({ id, name, from, to }: WithId<Season>): Write[] {
    if (!isDay(from) || !isDay(to) || from > to) throw new Refused('club_season_dates');
    return [[`season:${id}`, { name: readTitle(name), from, to }]];
  }

  function finish(made: () => Write[], done: string) {
    if (act(club, made, done)) edited = undefined;
  }
</script>

<section class="club-panel">
  <h2>{t('club-seasons')}</h2>
  {#each club.reading.seasons as season (season.id)}
    <button type="button" class="club-line" onclick={() => (edited = { ...season })}>
      <span>{season.name}<small>{dayName(season.from)} – {dayName(season.to)}</small></span>
      <Icon name="edit" />
    </button>
  {/each}
  <Button icon="plus" onclick={begin} data-testid="new-season">{t('club-new-season')}</Button>
</section>

{#if edited}
  {const season = $derived(edited)}
  <Sheet title={t('club-season')} onclose={() => (edited = undefined)}>
    <label class="club-field">
      {t('club-name')}<input bind:value={edited.name} maxlength={LIMITS.name} autocomplete="off" />
    </label>
    <div class="row">
      <label class="club-field">{t('club-from')}<input type="date" bind:value={edited.from} /></label>
      <label class="club-field">{t('club-to')}<input type="date" bind:value={edited.to} /></label>
    </div>
    <div class="club-buttons">
      {#if club.reading.seasons.some(({ id }) => id === season.id)}
        <Button
          icon="trash"
          onclick={() => finish(() => [[`season:${season.id}`, null]], t('club-season-deleted'))}
        >
          {t('ui-delete')}
        </Button>
      {/if}
      <Button
        variant="primary"
        onclick={() => finish(() => writes(season), t('club-saved'))}
        data-testid="save-season"
      >
        {t('ui-save')}
      </Button>
    </div>
  </Sheet>
{/if}
