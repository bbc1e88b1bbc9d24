<!-- @component Results, the latest first. A tap corrects one, for whoever may. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import type { Club } from '../club.svelte';
  import type { Played } from '../log/reading';
  import { dayName, sideName } from '../words';
  import ResultSheet from './ResultSheet.svelte';
  import Sides from './Sides.svelte';

  let { club, results, first: shown = 30 }: { club: Club; results: Played[]; first?: number } = $props();

  let edited = $state<string>();
</script>

{#snippet line({ id, day, sides, scores, places, confirmed }: Played)}
  <span>
    <small>
      {dayName(day)}
      {#if !confirmed && !club.reading.tables.has(id)}· {t('club-by-member')}{/if}
    </small>
    <Sides names={sides.map((ids) => sideName(club.reading, ids))} {scores} {places} />
  </span>
{/snippet}

<section class="club-panel">
  <h2>{t('club-matches', { count: results.length })}</h2>
  <ul class="club-list">
    {#each results.slice(-shown).reverse() as result (result.id)}
      <li data-testid="result">
        {#if club.mayChange(result.id)}
          <button type="button" class="club-line" onclick={() => (edited = result.id)}>
            {@render line(result)}
          </button>
        {:else}
          <div class="club-line">{@render line(result)}</div>
        {/if}
      </li>
    {/each}
  </ul>
  <ShowMore bind:shown count={results.length} />
</section>

{#if edited}<ResultSheet {club} id={edited} onclose={() => (edited = undefined)} />{/if}
