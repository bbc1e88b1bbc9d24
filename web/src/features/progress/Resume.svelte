<!-- @component Today's puzzles, for the home page. The latest rounds are reviewed meanwhile, to make new ones. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { GAMES } from '../../games';
  import { t } from '../../lib/words.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { savedGames } from './database';
  import { roundsIn, type SavedGame } from './saved';
  import { duePuzzles } from './schedule';

  const LATEST_ROUNDS = 5;
  /** Whoever only passes through the home page does not set the coach to work. */
  const PAUSE_MS = 2000;

  let all = $state.raw<SavedGame[]>([]);

  /** What fails here, as when the coach is busy, the progress page makes up for. */
  async function gather(signal: AbortSignal) {
    all = await savedGames();
    await new Promise((later) => setTimeout(later, PAUSE_MS));
    for (const round of roundsIn(all).slice(-LATEST_ROUNDS).reverse()) {
      if (round.review || signal.aborted) continue;
      await (await import('./reviews')).keepReview(round, signal);
      all = await savedGames();
    }
  }

  onMount(() => {
    const leaving = new AbortController();
    gather(leaving.signal).catch(() => {});
    return () => leaving.abort();
  });
</script>

{#each GAMES as game (game)}
  {const games = $derived(all.filter((each) => each.game === game))}
  {const count = $derived(duePuzzles(games, Date.now() / 1000).length)}
  {#if count}
    <ResumeLink
      href="#/puzzles/{game}"
      icon="hint"
      title={t('home-puzzles', { game: t(`ui-${game}`) })}
      detail={t('home-puzzles-due', { count })}
    />
  {/if}
{/each}
