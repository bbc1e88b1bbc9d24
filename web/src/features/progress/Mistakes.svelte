<!-- @component The kinds of mistake that recur, and the way to today's puzzles. -->
<script lang="ts">
  import type { GameSpec } from '../../lib/game';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { kindsIn } from './figures';
  import type { SavedGame } from './saved';
  import { allPuzzles, duePuzzles, isSolved, nextPuzzleDay, openPuzzles } from './schedule';
  import { dayOf, named, now } from './shown';

  let { spec, games }: { spec: GameSpec; games: SavedGame[] } = $props();

  const KINDS_SHOWN = 5;

  const kinds = $derived(kindsIn(games).slice(0, KINDS_SHOWN));
  const solved = $derived(allPuzzles(games).filter(({ mistake }) => isSolved(mistake)).length);
  const open = $derived(openPuzzles(games).length);
  const due = $derived(duePuzzles(games, now()).length);
  const next = $derived(nextPuzzleDay(games, now()));
</script>

<section class="panel" data-testid="mistakes">
  <h2>{t('progress-mistakes')}</h2>
  {#if due}
    <Button variant="primary" size="large" icon="hint" href="#/puzzles/{spec.name}" data-testid="puzzles">
      {t('progress-puzzles-due', { count: due })}
    </Button>
  {:else if next}
    <p class="headline">{t('progress-puzzles-next', { day: dayOf(next) })}</p>
  {/if}
  <small>{t(open + solved ? 'progress-puzzles-count' : 'progress-no-mistakes', { open, solved })}</small>
  {#if kinds.length}
    <table>
      <thead>
        <tr>
          <th>{t('progress-kind')}</th>
          <th>{t('progress-times')}</th>
          <th>{t('progress-cost')}</th>
        </tr>
      </thead>
      <tbody>
        {#each kinds as { kind, times, lost } (kind)}
          <tr>
            <th scope="row">{named('mistake-', kind)}</th>
            <td>{times}</td>
            <td>{t(`progress-size-${spec.forecast}`, { size: Math.round(lost / times) })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  td {
    white-space: nowrap;
  }
</style>
