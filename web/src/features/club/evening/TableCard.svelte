<!-- @component One table: who sits there, and how it stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listOf, t } from '../../../lib/words.svelte';
  import type { Club } from '../club.svelte';
  import { liveAt } from '../log/reading';
  import type { Table, WithId } from '../log/records';
  import Sides from '../results/Sides.svelte';
  import { nameOf, sideName } from '../words';

  let { club, table, children }: { club: Club; table: WithId<Table>; children?: Snippet } = $props();

  const { reading } = $derived(club);
  const result = $derived(reading.results.get(table.id));
  const tournament = $derived(reading.tournaments.find(({ id }) => id === table.event));
  const live = $derived(liveAt(reading, table));
  const state = $derived(result ? 'ended' : live ? 'live' : 'waiting');
  const isAsked = $derived(club.questions.some(({ key }) => key === `result:${table.id}`));
</script>

{#if table.game}
  <article class="club-panel" data-testid="table" data-state={state}>
    <header>
      <h3>{t('club-table', { number: table.number })}</h3>
      <small class={state}>
        {t(`ui-${table.game}`)}{#if result || live}&nbsp;· {t(
            `club-table-${live?.online ? 'online' : state}`,
          )}{/if}
      </small>
    </header>
    <Sides
      names={(result ?? table).sides.map((ids) => sideName(reading, ids))}
      scores={(result ?? live)?.scores}
      places={result?.places}
    />
    {#if isAsked || live?.asks}
      <small class="live" data-testid="why-waiting">
        {t(isAsked ? 'club-table-asked' : 'club-table-asks')}
      </small>
    {/if}
    {@render children?.()}
  </article>
{:else if table.sides[0].length}
  <article class="club-panel out" data-testid="sitting-out">
    <h3>{t(tournament ? 'club-bye' : 'club-sitting-out')}</h3>
    <p>{listOf(table.sides[0].map((id) => nameOf(reading, id)))}</p>
  </article>
{/if}

<style>
  article {
    gap: var(--space-2);
    font-size: 1.125em;
    break-inside: avoid;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h3 {
    font-size: 1em;
  }
  small {
    color: var(--muted);
    font-size: 0.75em;
  }
  .live {
    color: var(--accent-text);
    font-weight: 700;
  }
  .out {
    border-style: dashed;
    background: none;
  }
</style>
