<!-- @component On a pad: reports a table's score to its club, or offers to add a finished match to one. -->
<script lang="ts">
  import { loadWords } from '../../lib/words.svelte';
  import { originOf, type Pad } from '../pad';
  import { savedClubs } from './log/saved';

  let { pad }: { pad: Pad } = $props();

  /** Most browsers have no club, and load no more of it than this. */
  const isWanted = $derived(savedClubs().length > 0 || originOf(pad.edits) !== undefined);
  const load = () => Promise.all([import('./results/PadLink.svelte'), loadWords('club')]).catch(() => []);
</script>

{#if isWanted}
  {#await load() then [link]}
    {#if link}<link.default {pad} />{/if}
  {/await}
{/if}
