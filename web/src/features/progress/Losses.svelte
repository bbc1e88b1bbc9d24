<!-- @component What the player's mistakes have cost a round, over time. -->
<script lang="ts">
  import type { GameSpec } from '../../lib/game';
  import { t } from '../../lib/words.svelte';
  import { LATELY, lossesIn } from './figures';
  import type { SavedGame } from './saved';
  import { dayOf } from './shown';

  let { spec, games, unit }: { spec: GameSpec; games: SavedGame[]; unit: string } = $props();

  const { count, lately, before, run, bars } = $derived(lossesIn(games));
  const top = $derived(Math.max(10, ...bars.map(({ lost }) => 10 * Math.ceil(lost / 10))));
  const size = (lost: number) => t(`progress-size-${spec.forecast}`, { size: Math.round(lost) });
</script>

<section class="panel" data-testid="losses">
  <h2>{t('progress-losses')}</h2>
  <p class="headline">
    {t(`progress-lost-${spec.forecast}`, { size: Math.round(lately), unit })}
    <small>
      {t('progress-lately', { count, unit })}
      {#if before !== undefined}{t('progress-before', { count: LATELY, size: size(before), unit })}{/if}
    </small>
  </p>
  {#if bars.length > 1}
    <figure>
      <small class="numeric" aria-hidden="true">{size(top)}</small>
      <ol>
        {#each bars as { lost, at }, place (place)}
          {const label = $derived(`${dayOf(at)}: ${size(lost)}`)}
          <li style:height="{(100 * lost) / top}%" title={label}><span class="sr-only">{label}</span></li>
        {/each}
      </ol>
      <figcaption>
        <small>{dayOf(bars[0].at)}</small>
        <small>{t('progress-bar', { count: run, unit })}</small>
        <small>{dayOf(bars[bars.length - 1].at)}</small>
      </figcaption>
    </figure>
  {/if}
</section>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin: 0;
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    align-items: end;
    justify-items: center;
    gap: 2px;
    min-height: 110px;
    margin: 0 0 var(--space-1);
    padding: 0;
    border-block: 1px solid var(--line);
    list-style: none;
  }
  li {
    position: relative;
    width: min(100%, 40px);
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: var(--them);
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
