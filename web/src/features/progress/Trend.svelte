<!-- @component The player's accuracy, or what their mistakes have cost a round, over time. -->
<script lang="ts">
  import type { GameSpec } from '../../lib/game';
  import { t } from '../../lib/words.svelte';
  import { LATELY, trendIn } from './figures';
  import type { SavedGame } from './saved';
  import { dayOf } from './shown';

  interface Props {
    spec: GameSpec;
    games: SavedGame[];
    unit: string;
    figure: 'lost' | 'accuracy';
  }

  let { spec, games, unit, figure }: Props = $props();

  const isLoss = $derived(figure === 'lost');
  const { count, lately, before, run, bars } = $derived(trendIn(games, figure));
  const top = $derived(isLoss ? Math.max(10, ...bars.map(({ value }) => 10 * Math.ceil(value / 10))) : 100);
  const size = (value: number) =>
    t(`progress-size-${isLoss ? spec.forecast : 'percent'}`, { size: Math.round(value) });
</script>

<section class="panel" data-testid={isLoss ? 'losses' : 'accuracy'}>
  <h2>{t(isLoss ? 'progress-losses' : 'progress-accuracy')}</h2>
  <p class="headline">
    {isLoss ? t(`progress-lost-${spec.forecast}`, { size: Math.round(lately), unit }) : size(lately)}
    <small>
      {t('progress-lately', { count, unit })}
      {#if before !== undefined}{t('progress-before', { count: LATELY, size: size(before), unit })}{/if}
      {#if !isLoss}{t('progress-accuracy-about')}{/if}
    </small>
  </p>
  {#if bars.length > 1}
    <figure>
      <small class="numeric" aria-hidden="true">{size(top)}</small>
      <ol>
        {#each bars as { value, at }, place (place)}
          {const label = $derived(`${dayOf(at)}: ${size(value)}`)}
          <li style:height="{(100 * value) / top}%" title={label}><span class="sr-only">{label}</span></li>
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
