<!-- @component The middle of the table: the top play over the one that it beat, and who played it. A tap opens the log. -->
<script lang="ts">
  import Rosette from '../../../ui/art/Rosette.svelte';
  import { travel } from '../../../ui/table/travel';
  import { t } from '../../../lib/words.svelte';
  import Fan from './Fan.svelte';
  import { faces, playsOnTable } from './plays';
  import type { Seating } from './seating';
  import { capitalised, combinationName, describe } from './sentences';

  let { table, onlog }: { table: Seating; onlog: () => void } = $props();

  const view = $derived(table.view);
  const plays = $derived(playsOnTable(view).slice(-2));
  const top = $derived(plays.at(-1));
  const events = $derived(table.driver.frame.events);
  const taker = $derived(events.find((event) => event.kind === 'collected')?.to);
  const lastNews = $derived(
    view.log.filter(({ kind }) => ['collected', 'lead_passed', 'exchanged'].includes(kind)).at(-1),
  );
</script>

<div class="trick" data-testid="trick">
  <div class="pile">
    <svg class={['inlay', { covered: top }]} viewBox="-28 -28 56 56" aria-hidden="true">
      <Rosette /><circle class="ring" r="27" />
    </svg>
    {#each plays as play (play.combination.cards.join())}
      <div
        class={['play', { beaten: play !== top, bomb: play.combination.kind === 'bomb' }]}
        style:--size={play.combination.cards.length}
        data-testid={play === top ? 'top' : undefined}
        aria-hidden={play !== top}
        in:travel={{ anchor: events.length ? `seat-${play.seat}` : undefined }}
        out:travel={{ anchor: taker === undefined ? undefined : `seat-${taker}`, scale: 0.2 }}
      >
        <Fan cards={faces(play.combination)} />
      </div>
    {/each}
  </div>
  <p class={{ brief: view.trick.length }}>
    {#if top && view.trick.length}
      <b style:color="var(--{table.side(top.seat)})">{capitalised(table.name(top.seat))}</b>
      <span class="what">· {combinationName(top.combination)}</span>
      {#if table.showsPoints}
        <span class="points">· {t('tichu-trick-points', { points: view.trick_points })}</span>
      {/if}
    {:else if lastNews && (table.showsPoints || lastNews.kind !== 'collected')}
      {describe(lastNews, table)}
    {/if}
  </p>
  <button aria-label={t('tichu-log')} onclick={onlog}></button>
</div>

<style>
  .trick {
    --largest: clamp(30px, min((100cqh - 44px) / 1.62, 27cqw), 124px);
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    height: 100%;
  }
  .pile {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    height: calc(var(--largest) * 1.6);
  }
  .inlay {
    grid-area: 1 / 1;
    justify-self: center;
    height: calc(var(--largest) * 1.4);
    fill: var(--accent);
    opacity: 0.14;
    transition: opacity var(--travel);
  }
  .covered {
    opacity: 0;
  }
  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.7;
  }
  button {
    position: absolute;
    inset: 0 20%;
    border-radius: var(--radius);
  }
  .play {
    --spread: 0.72;
    /* A long play is drawn smaller, so that every rank still shows. */
    --card-w: min(var(--largest), 100cqw / (0.46 * var(--size) + 0.54));
    display: flex;
    position: relative;
    grid-area: 1 / 1;
    justify-content: center;
    transition:
      transform var(--travel) var(--ease),
      filter var(--travel);
  }
  .beaten {
    /* It moves aside only as far as there is room, less what its tilt takes. */
    --fan-w: min(100cqw, var(--card-w) * (var(--spread) * (var(--size) - 1) + 1));
    --aside: min(0.3 * var(--card-w), (100cqw - 0.9 * var(--fan-w)) / 2 - 0.07 * var(--card-w));
    filter: brightness(0.7);
    transform: translate(calc(-1 * var(--aside)), -16%) scale(0.9) rotate(-5deg);
  }
  .bomb:not(.beaten) {
    filter: drop-shadow(0 0 14px var(--accent));
  }
  p {
    min-height: 1.3em;
    color: var(--muted);
    font-size: clamp(var(--text-xs), min(8cqh, 3.8cqw), var(--text-m));
    line-height: 1.3;
    text-align: center;
  }
  /* One line whatever the names, so that the cards above it keep still. */
  .brief {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  .brief > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A long name gives way before the play does. */
  .brief b {
    flex: 1 1 0;
    min-width: 1.6em;
    max-width: max-content;
  }
  .points {
    flex: none;
  }
  @container stage (max-width: 320px) {
    .what {
      display: none;
    }
  }
  @container stage (max-height: 130px) {
    .trick {
      --largest: max(28px, (100cqh - 24px) / 1.6);
    }
    .what {
      display: none;
    }
  }
</style>
