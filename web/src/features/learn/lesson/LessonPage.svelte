<script lang="ts">
  import { network } from '../../../lib/network.svelte';
  import type { Game } from '../../../lib/route';
  import { loadTableScreen, type TableScreen } from '../../../lib/table/screens';
  import { t } from '../../../lib/words.svelte';
  import { load } from '../../../lib/content';
  import Loaded from '../Loaded.svelte';
  import LessonTable from './LessonTable.svelte';

  let { game, id }: { game: Game; id: string } = $props();

  const content = $derived(
    Promise.all([load(game, 'course'), load(game, `lessons/${encodeURIComponent(id)}`), screenWhenOnline()]),
  );

  /** A browser remembers that a script failed to load, so only a reload tries it again. */
  function screenWhenOnline(): Promise<TableScreen> {
    return loadTableScreen(game).catch(async () => {
      await network.whenBack();
      location.reload();
      return new Promise<never>(() => {});
    });
  }
</script>

<Loaded {content} title={t('learn-title', { game: t(`ui-${game}`) })} back="#/learn/{game}">
  {#snippet children([course, lesson, Table])}
    <LessonTable {game} {id} {course} {lesson} {Table} />
  {/snippet}
</Loaded>
