<!-- @component The top bar: the score, which opens the score sheet, and an open wish. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import type { Seating } from './seating';
  import { minus } from './sentences';
  import Wish from './Wish.svelte';

  let { table, onscore }: { table: Seating; onscore: () => void } = $props();

  const { totals, wish } = $derived(table.view);
</script>

<button data-testid="score" title={t('tichu-scores')} onclick={onscore}>
  {#each table.teams as team (team)}
    <span class="team" style:color="var(--{table.side(team)})">
      <small>{table.teamName(team)}</small>
      <b class="numeric">{minus(totals[team])}</b>
    </span>
  {/each}
</button>
<Wish rank={wish} />

<style>
  button {
    display: flex;
    align-items: center;
    min-width: 0;
    height: var(--target);
  }
  .team {
    display: grid;
    min-width: 52px;
    max-width: 9rem;
    padding-inline: var(--space-2);
    line-height: 1.15;
  }
  .team + .team {
    border-left: 1px solid var(--line);
  }
  small {
    overflow: hidden;
    font-size: 11px;
    line-height: 1.35;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .team b {
    font-size: 1.125rem;
    font-weight: 900;
  }
  @media (max-width: 459px) {
    .team {
      min-width: 0;
      padding-inline: var(--space-1);
    }
    button {
      min-width: var(--target);
    }
    .team b {
      min-width: 2em;
      font-size: var(--text-m);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .team {
      min-width: 88px;
    }
    small {
      font-size: var(--text-s);
    }
    .team b {
      font-size: var(--text-xl);
    }
  }
</style>
