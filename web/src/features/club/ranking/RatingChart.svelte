<!-- @component A member's rating after each match. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import { plotOf } from '../../pad';
  import type { Day } from '../log/records';
  import { dayName } from '../words';
  import { FIRST_RATING } from './ratings';

  let { ratings, from, to }: { ratings: number[]; from: Day | null; to: Day | null } = $props();

  const HEIGHT = 160;
  let width = $state(300);
  const box = $derived({ left: 38, top: 8, right: width - 8, bottom: HEIGHT - 22 });
  const {
    lines: [corners],
    levels,
  } = $derived(
    plotOf(
      [FIRST_RATING, ...ratings].map((rating) => [rating]),
      box,
    ),
  );
  const [cx, cy] = $derived(corners[corners.length - 1]);
</script>

<div bind:clientWidth={width}>
  <svg
    viewBox="0 0 {width} {HEIGHT}"
    role="img"
    aria-label={t('club-chart', { count: ratings.length, rating: String(ratings.at(-1)) })}
  >
    {#each levels as { value, y } (value)}
      <path d="M{box.left} {y}H{box.right}" stroke="var({value === FIRST_RATING ? '--muted' : '--line'})" />
      <text x={box.left - 6} y={y + 4} text-anchor="end">{value}</text>
    {/each}
    <polyline points={corners.join(' ')} />
    <circle {cx} {cy} r="4.5" fill="var(--us)" />
    {#if from}<text x={box.left} y={HEIGHT - 3}>{dayName(from)}</text>{/if}
    {#if to && to !== from}<text x={box.right} y={HEIGHT - 3} text-anchor="end">{dayName(to)}</text>{/if}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  polyline {
    fill: none;
    stroke: var(--us);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
