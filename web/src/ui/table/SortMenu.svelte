<script lang="ts">
  import type { Arrangement, Sort } from '../../lib/table/arrangement.svelte';
  import { t } from '../../lib/words.svelte';
  import MenuChoice from './MenuChoice.svelte';

  /** The game's messages `WORDS-sort-rank` and `WORDS-sort-suit` name the two orders. */
  let { hand, words }: { hand: Arrangement; words: string } = $props();

  const SORTS: Sort[] = ['rank', 'suit'];
</script>

<MenuChoice
  icon="sort"
  label={t('table-sort')}
  value={hand.sortedBy}
  options={SORTS.map((value) => ({ value, label: t(`${words}-sort-${value}`) }))}
  onchoose={(by) => by && hand.sort(by)}
/>
