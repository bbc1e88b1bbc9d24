<script lang="ts">
  import { gameSpec } from '../../../games';
  import { load } from '../../../lib/content';
  import type { TablePart } from '../../../lib/game';
  import { network } from '../../../lib/network.svelte';
  import { t } from '../../../lib/words.svelte';
  import Loaded from '../Loaded.svelte';
  import LessonTable from './LessonTable.svelte';

  let { game, id }: { game: string; id: string } = $props();

  const content = $derived(
    Promise.all([load(game, 'course'), load(game, `lessons/${encodeURIComponent(id)}`), tableWhenOnline()]),
  );

  /** A browser remembers that a script failed to load, so only a reload tries it again. */
  function tableWhenOnline(): Promise<TablePart> {
    return gameSpec(game)
      .table.load()
      .catch(async () => {
        await network.whenBack();
        location.reload();
        return new Promise<never>(() => {});
      });
  }
</script>

<Loaded {content} title={t('learn-title', { game: t(`ui-${game}`) })} back="#/learn/{game}">
  {#snippet children([course, lesson, table])}
    <LessonTable {game} {id} {course} {lesson} {table} />
  {/snippet}
</Loaded>
