<!-- @component Goes on to a table's pad, as soon as this phone has heard of the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { padPath } from '../../../lib/pad/saved';
  import { go } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import type { Club } from '../club.svelte';
  import { isPlayed, openTablePad } from '../results/reporting';

  let { club, item }: { club: Club; item: string } = $props();

  const table = $derived(club.reading.tables.get(item));
  /** The first answer of the server says which pad is the table's. */
  const isAsking = $derived(club.shared && !club.saved.pads && !club.sync.trouble);

  $effect(() => {
    if (isPlayed(table) && !isAsking)
      untrack(() => go(padPath(openTablePad(club, table)), { replace: true }));
  });
</script>

<p role="status">
  {t(
    table
      ? 'ui-loading'
      : club.reading.latest.has(`table:${item}`) || !club.shared
        ? 'club-table-gone'
        : 'club-table-awaited',
  )}
</p>
