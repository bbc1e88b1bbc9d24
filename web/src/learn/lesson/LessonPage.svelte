<script lang="ts">
  import { network } from '../../ui/network.svelte';
  import type { Game } from '../../ui/route';
  import { loadTableScreen, type TableScreen } from '../../ui/table/screens';
  import { t } from '../../ui/words.svelte';
  import { load } from '../content';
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
