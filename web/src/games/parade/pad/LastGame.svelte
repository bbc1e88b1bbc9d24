<!-- @component How the latest game was scored. -->
<script lang="ts">
  import { announcement, roundName } from '../../../lib/pad/describe';
  import type { Pad } from '../../../lib/pad/pad.svelte';
  import Colours from './Colours.svelte';
  import type { ParadeRound } from './scoring';

  let { pad }: { pad: Pad } = $props();

  const { match } = $derived(pad.reading);
  const round = $derived(match.rounds.at(-1) as ParadeRound | undefined);
</script>

{#if round && !round.score}
  <section class="panel">
    <h2>
      {roundName('parade', match.rounds.length)}
      {#if match.rounds.length > 1}· {announcement({ ...match, rounds: [round] })}{/if}
    </h2>
    <Colours table={match} {round} ranked />
  </section>
{/if}

<style>
  section {
    padding: var(--space-3);
  }
  h2 {
    padding-bottom: var(--space-2);
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }
</style>
