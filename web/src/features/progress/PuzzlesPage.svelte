<!-- @component Today's puzzles in one game, one after the other. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import { MyGames } from '../../lib/table/my-games.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { savedGames } from './database';
  import { editMistake, openPuzzle } from './puzzle';
  import PuzzleTable from './PuzzleTable.svelte';
  import { duePuzzles, nextPuzzleDay, type Puzzle } from './schedule';
  import { dayOf, now, shownGame } from './shown';

  let { game }: { game: string } = $props();

  const mine = new MyGames();
  /** The games whose puzzles wait for another visit. */
  const putOff: string[] = [];
  let today = $state.raw(readToday());

  async function readToday() {
    shownGame.value = game;
    const games = (await savedGames().catch(() => [])).filter((each) => each.game === game);
    const atHand = games.filter(({ id }) => !putOff.includes(id));
    return { due: duePuzzles(atHand, now()), next: nextPuzzleDay(games, now()) };
  }

  const goOn = () => void (today = readToday());

  async function drop(puzzle: Puzzle) {
    await editMistake(puzzle, (mistake) => ({ ...mistake, gone: true }));
    goOn();
  }

  function later(puzzle: Puzzle) {
    putOff.push(puzzle.of.id);
    goOn();
  }
</script>

{#snippet loading()}
  <Page title={t('progress-puzzles')} back="#/progress"><p role="status">{t('ui-loading')}</p></Page>
{/snippet}

{#await today}
  {@render loading()}
{:then { due: [puzzle, ...rest], next }}
  {#if !puzzle}
    <Page title={t('progress-puzzles')} back="#/progress">
      <h2 data-testid="no-puzzles">{t('progress-puzzles-done')}</h2>
      <p>{next ? t('progress-puzzles-next', { day: dayOf(next) }) : t('progress-puzzles-about')}</p>
      <Button variant="primary" icon="chart" href="#/progress">{t('progress-title')}</Button>
    </Page>
  {:else if !mine.settled}
    {@render loading()}
  {:else}
    {#await openPuzzle(puzzle, mine)}
      {@render loading()}
    {:then opened}
      <PuzzleTable {puzzle} {opened} left={rest.length + 1} onnext={goOn} />
    {:catch error}
      <Page title={t('progress-puzzles')} back="#/progress">
        {#if error instanceof ApiError && [403, 404, 409, 422].includes(error.status)}
          <p role="alert">{t(puzzle.of.over ? 'progress-puzzle-gone' : 'progress-puzzle-elsewhere')}</p>
          <Button onclick={() => drop(puzzle)}>{t('progress-puzzle-drop')}</Button>
        {:else}
          <p role="alert">{explain(error)}</p>
          <Button icon="again" onclick={goOn}>{t('ui-retry')}</Button>
        {/if}
        <Button variant="primary" onclick={() => later(puzzle)}>{t('progress-puzzle-later')}</Button>
      </Page>
    {/await}
  {/if}
{/await}
