<!-- @component Chooses the game, and a season or any dates. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import type { Club } from '../club.svelte';
  import GameChoice from '../GameChoice.svelte';
  import { choose, type View } from './view.svelte';

  let { club, view }: { club: Club; view: View } = $props();
</script>

<div class="choices no-print">
  <GameChoice game={view.game} onchange={(game) => choose(club, { game })} />
  <select aria-label={t('club-period')} bind:value={() => view.season, (season) => choose(club, { season })}>
    <option value="all">{t('club-all-time')}</option>
    {#each [...club.reading.seasons].reverse() as { id, name } (id)}<option value={id}>{name}</option>{/each}
    <option value="dates">{t('club-any-dates')}</option>
  </select>
  {#if view.season === 'dates'}
    {#each ['from', 'to'] as const as end (end)}
      <label class="club-field">
        {t(`club-${end}`)}
        <input type="date" bind:value={() => view.period[end], (day) => choose(club, { [end]: day })} />
      </label>
    {/each}
  {/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-2);
    max-width: 30rem;
  }
</style>
