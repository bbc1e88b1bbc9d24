<!-- @component On a pad: reports a table's score to its club, or offers to add a finished match to one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { loadWords } from '../../lib/words.svelte';
  import { savedClubs } from './log/saved';

  let { pad }: { pad: Pad } = $props();

  const clubs = savedClubs().filter(({ role }) => role !== 'public');

  /** Most browsers have no club, and load no more of it than this. */
  async function load() {
    if (!clubs.length) return undefined;
    const [{ default: PadLink }, { openClub }] = await Promise.all([
      import('./results/PadLink.svelte'),
      import('./clubs'),
      loadWords('club'),
    ]);
    const id = untrack(() => pad.saved.club?.id);
    return { PadLink, club: id ? await openClub(id).catch(() => undefined) : undefined };
  }
</script>

{#await load().catch(() => undefined) then loaded}
  {#if loaded}<loaded.PadLink {pad} {clubs} club={loaded.club} />{/if}
{/await}
