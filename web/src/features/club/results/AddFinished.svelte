<!-- @component The finished pads and online games of this browser, to be added to the club. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { address } from '../../../lib/router.svelte';
  import { MyGames } from '../../../lib/table/my-games.svelte';
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { allPads, seatLabel, teamName } from '../../pad';
  import type { Club } from '../club.svelte';
  import { dayName } from '../words';
  import { finishedGame, finishedPad, nthId, type Finished } from './finished';
  import FinishedSheet from './FinishedSheet.svelte';
  import Sides from './Sides.svelte';
  import { tableOf } from './table-pad';

  let { club }: { club: Club } = $props();

  const games = new MyGames();
  const pads = allPads();
  const all = $derived(
    [
      ...pads.flatMap(({ saved, match }) => (tableOf(club, saved) ? [] : (finishedPad(match) ?? []))),
      ...games.list.flatMap((game) => finishedGame(game) ?? []),
    ].sort((a, b) => b.day.localeCompare(a.day)),
  );
  const isAdded = ({ id, scores }: Finished) =>
    scores.every((_, index) => club.reading.results.has(nthId(id, index)));

  let shown = $state(20);
  let chosen = $state(address.query('match'));
  const finished = $derived(all.find((each) => each.id === chosen && !isAdded(each)));

  function namesOf({ game, sides }: Finished): string[] {
    return sides.map((names, side) =>
      teamName(names.map((name, place) => name || seatLabel(gameSpec(game), side + place * sides.length))),
    );
  }
</script>

<section class="club-panel">
  <h2>{t('club-add-finished')}</h2>
  <p class="club-note">{t(all.length ? 'club-finished-detail' : 'club-no-finished')}</p>
  <ul class="club-list">
    {#each all.slice(0, shown) as each (each)}
      <li>
        <button
          type="button"
          class="club-line"
          disabled={isAdded(each)}
          onclick={() => (chosen = each.id)}
          data-testid="finished"
        >
          <span>
            <small>
              {t(`ui-${each.game}`)} · {dayName(each.day)}
              {#if each.scores.length > 1}· {t('club-matches', { count: each.scores.length })}{/if}
              {#if isAdded(each)}· {t('club-added')}{/if}
            </small>
            <Sides names={namesOf(each)} scores={each.scores[0].scores} places={each.scores[0].places} />
          </span>
          <Icon name={isAdded(each) ? 'check' : 'plus'} />
        </button>
      </li>
    {/each}
  </ul>
  <ShowMore bind:shown count={all.length} />
</section>

{#if finished}<FinishedSheet {club} {finished} onclose={() => (chosen = null)} />{/if}
