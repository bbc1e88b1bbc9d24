<!-- @component The home page's link to the pad in progress. -->
<script lang="ts">
  import { padIds } from '../../lib/pad/saved';
  import { loadWords } from '../../lib/words.svelte';
  import MatchLink from './MatchLink.svelte';
  import { allPads, isInProgress } from './pads';
  import { loadPadRules } from './rules';

  async function unfinished() {
    if (!padIds().length) return undefined;
    await loadPadRules();
    const pad = allPads().find(isInProgress);
    if (pad) await loadWords('pad');
    return pad;
  }
</script>

{#await unfinished() then pad}
  {#if pad}<MatchLink {pad} />{/if}
{:catch}
  <!-- The connection is lost, and the banner says so. -->
{/await}
