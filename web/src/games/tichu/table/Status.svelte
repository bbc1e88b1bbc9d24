<!-- @component The top bar: the score, which opens the score sheet, and an open wish. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { rankMark } from '../cards/notation';
  import type { Seating } from './seating';
  import { minus } from './sentences';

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
{#if wish}
  <span class="wish" data-testid="wish">
    <span class="word"><Icon name="wish" size={16} />{t('tichu-wish')}</span>
    <b>{rankMark(wish)}</b>
  </span>
{/if}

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
  .wish {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    margin-inline: auto;
    padding: 2px 10px 2px var(--space-2);
    border-radius: 99px;
    background: var(--card);
    color: var(--card-ink);
    box-shadow: 0 0 0 2px var(--accent);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .wish b {
    font-size: 1.125rem;
    font-weight: 900;
    line-height: 1.3;
  }
  .word {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  /* Beside four buttons and two scores of four digits, the wish stands as narrow as a card. */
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
    .wish {
      flex-direction: column;
      gap: 0;
      padding: 2px 4px 1px;
      border-radius: var(--radius-s);
      font-size: 11px;
      line-height: 1.2;
    }
    .wish b {
      line-height: 1.1;
    }
    .word > :global(svg) {
      display: none;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .team {
      min-width: 88px;
    }
    small {
      font-size: var(--text-s);
    }
    .team b,
    .wish b {
      font-size: var(--text-xl);
    }
    .wish {
      margin-inline: var(--space-5) auto;
      font-size: var(--text-m);
    }
  }
</style>
