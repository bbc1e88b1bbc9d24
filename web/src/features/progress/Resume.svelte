<!-- @component Today's puzzles, for the home page. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { t } from '../../lib/words.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { savedGames } from './database';
  import { duePuzzles } from './schedule';

  const saved = savedGames().catch(() => []);
</script>

{#await saved then all}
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
{/await}
