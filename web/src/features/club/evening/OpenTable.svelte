<!-- @component Goes on to a table's pad, as soon as this phone has heard of the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import { padPath } from '../../pad';
  import type { Club } from '../club.svelte';
  import { mayEnterAt } from '../log/access';
  import { isPlayed, openTablePad } from '../results/table-pad';

  let { club, item }: { club: Club; item: string } = $props();

  const table = $derived(club.reading.tables.get(item));
  const mayEnter = $derived(mayEnterAt(club.saved, item));
  const isGone = $derived(table || club.reading.versions.has(`table:${item}`) || !club.shared);

  $effect(() => {
    if (isPlayed(table) && mayEnter) untrack(() => go(padPath(openTablePad(club, table)), { replace: true }));
  });
</script>

<p role="status">
  {#if !mayEnter}{t('refusal-club_not_allowed')}
  {:else}{t(isPlayed(table) ? 'ui-loading' : isGone ? 'club-table-gone' : 'club-table-awaited')}{/if}
</p>
