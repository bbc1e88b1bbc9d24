<!-- @component Where the player stands among the bots, with the interval. -->
<script lang="ts">
  import type { GameSpec } from '../../lib/game';
  import { signed } from '../../lib/numbers';
  import { t } from '../../lib/words.svelte';
  import { adjustedEdges, estimate, FEWEST_ROUNDS, headline } from './level';
  import type { SavedGame } from './saved';

  let { spec, games, unit }: { spec: GameSpec; games: SavedGame[]; unit: string } = $props();

  const edges = $derived(adjustedEdges(spec, games));
  const found = $derived(estimate(spec, edges));
  const name = (level: string) => t(`ui-level-${level}`);
  const bots = $derived(Object.entries(spec.botEdges).map(([level, edge]) => ({ level, edge, margin: 0 })));
  const rows = $derived(
    [...bots, ...(found ? [{ ...found, level: '' }] : [])].sort((a, b) => b.edge - a.edge),
  );
  const low = $derived(Math.min(...rows.map(({ edge, margin }) => edge - margin)));
  const high = $derived(Math.max(...rows.map(({ edge, margin }) => edge + margin)));
  const percent = (length: number) => `${(100 * length) / (high - low)}%`;
</script>

<section class="panel" data-testid="level">
  <h2>{t('progress-level')}</h2>
  {#if found}
    <p class="headline">{headline(found)}</p>
    <ol>
      {#each rows as { level, edge, margin } (level)}
        <li class={{ mine: !level }}>
          <span>{level ? name(level) : t('progress-you')}</span>
          <span class="track">
            <i style:left={percent(edge - margin - low)} style:width={percent(2 * margin)}></i>
            <b style:left={percent(edge - low)}></b>
          </span>
          <span class="numeric">
            {signed(Math.round(edge) || 0)}{level ? '' : ` ± ${Math.round(margin)}`}
          </span>
        </li>
      {/each}
    </ol>
    <small>{t('progress-level-detail', { count: found.rounds, unit, level: name(spec.usual_level) })}</small>
  {:else}
    <p>{t('progress-level-wanted', { count: FEWEST_ROUNDS - edges.length, unit })}</p>
  {/if}
</section>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    font-size: var(--text-s);
  }
  li {
    display: grid;
    grid-template-columns: 4rem 1fr 5.25rem;
    align-items: center;
    gap: var(--space-2);
  }
  .mine {
    color: var(--us);
    font-weight: 800;
  }
  .numeric {
    text-align: end;
    white-space: nowrap;
  }
  .track {
    position: relative;
    height: 2px;
    background: var(--line);
  }
  i,
  b {
    position: absolute;
    top: -5px;
    height: 12px;
    border-radius: 6px;
    background: var(--muted);
  }
  b {
    width: 12px;
    translate: -50%;
  }
  .mine :is(i, b) {
    background: var(--us);
  }
  i {
    opacity: 0.3;
  }
</style>
