<!-- @component Lessons that were left in the middle, for the home page. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { load, said } from '../../lib/content';
  import { loadWords, t } from '../../lib/words.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';
  import { lessonPath } from './paths';
  import { progressIn, upNext } from './progress';

  async function unfinished(game: string) {
    if (!progressIn(game).at) return undefined;
    const [course] = await Promise.all([load(game, 'course'), loadWords('learn')]);
    return upNext(game, course);
  }
</script>

{#each GAMES as game (game)}
  {#await unfinished(game).catch(() => undefined) then lesson}
    {#if lesson}
      <ResumeLink
        href="#{lessonPath(game, lesson.id)}"
        icon="learn"
        title={t('learn-resume', { game: t(`ui-${game}`) })}
        detail={said(lesson.title)}
      />
    {/if}
  {/await}
{/each}
