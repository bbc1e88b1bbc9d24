<!-- @component The home page's link to the pad in progress. -->
<script lang="ts">
  import { loadWords } from '../../lib/words.svelte';
  import MatchLink from './MatchLink.svelte';
  import { allPads, isInProgress } from '../../lib/pad/saved';

  const pad = allPads().find(isInProgress);
</script>

{#if pad}
  {#await loadWords('pad') then}
    <MatchLink {pad} />
  {:catch}
    <!-- The connection is lost, and the banner says so. -->
  {/await}
{/if}
