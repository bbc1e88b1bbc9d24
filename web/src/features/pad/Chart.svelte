<!-- @component Each side's total, round by round. -->
<script lang="ts">
  import { numeral } from '../../lib/numbers';
  import { scoreLine, sideNames } from '../../lib/pad/describe';
  import type { Match } from '../../lib/pad/match';
  import { t } from '../../lib/words.svelte';
  import { LINES, plot } from './chart';

  let { match }: { match: Match } = $props();

  let width = $state(300);
  const height = $derived(Math.round(Math.min(220, 0.42 * width)));
  const box = $derived({ left: 38, top: 8, right: width - 10, bottom: height - 20 });
  const { lines, levels, rounds } = $derived(plot(match, box));

  const stroke = (side: number) => ({
    stroke: `var(${LINES[side].colour})`,
    'stroke-dasharray': LINES[side].dash.join(' '),
  });
</script>

<figure class="panel">
  <div bind:clientWidth={width}>
    <svg viewBox="0 0 {width} {height}" role="img" aria-label={t('pad-chart', { totals: scoreLine(match) })}>
      {#each levels as { value, y } (value)}
        <path d="M{box.left} {y}H{box.right}" stroke="var({value ? '--line' : '--muted'})" />
        <text x={box.left - 6} y={y + 4} text-anchor="end">{numeral(value)}</text>
      {/each}
      {#each rounds as { number, x } (number)}
        <text {x} y={height - 3} text-anchor="middle">{number}</text>
      {/each}
      {#each lines as corners, side (side)}
        {const [cx, cy] = $derived(corners[corners.length - 1])}
        <polyline class="line" points={corners.join(' ')} {...stroke(side)} />
        <circle {cx} {cy} r="4.5" fill={stroke(side).stroke} />
      {/each}
    </svg>
  </div>
  <figcaption>
    {#each sideNames(match) as name, side (side)}
      <span>
        <svg width="28" height="6" aria-hidden="true">
          <path class="line" d="M2 3h24" {...stroke(side)} />
        </svg>
        {name}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    padding: var(--space-3);
  }
  div svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .line {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
    padding-top: var(--space-1);
    font-size: var(--text-xs);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  figcaption svg {
    vertical-align: middle;
  }
</style>
