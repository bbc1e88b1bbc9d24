<!-- @component The expected result over the game, with its turning points. A tap opens the nearest move. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { signed } from '../../lib/numbers';
  import type { RoundReview } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { dotsOf, ticksFor, type Dot } from './graph';

  interface Props {
    game: string;
    reviews: RoundReview[];
    rounds: number;
    onpick: (dot: Dot) => void;
  }

  let { game, reviews, rounds, onpick }: Props = $props();

  const MARGIN = { left: 44, right: 10, top: 10, bottom: 22 };
  const id = $props.id();

  let room = $state(0);
  let hovered = $state.raw<Dot>();
  const width = $derived(Math.max(room, 240));
  const height = $derived(width > 600 ? 240 : 180);
  const inPercent = $derived(gameSpec(game).forecast === 'outlook');
  const dots = $derived(dotsOf(reviews, rounds));
  const ticks = $derived(inPercent ? [0, 25, 50, 75, 100] : ticksFor(dots.map(({ value }) => value)));
  const labelEvery = $derived(Math.ceil((rounds * 22) / width));

  const x = (share: number) => MARGIN.left + share * (width - MARGIN.left - MARGIN.right);
  const y = (value: number) => {
    const [low, high] = [ticks[0], ticks[ticks.length - 1]];
    return MARGIN.top + ((high - value) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  };
  const mark = (value = 0) => (inPercent ? `${Math.round(value)}%` : signed(Math.round(value)));

  const line = $derived(dots.map((dot) => `${x(dot.x)},${y(dot.value)}`).join(' '));
  const area = $derived(`${x(0)},${y(0)} ${line} ${x(dots.at(-1)?.x ?? 0)},${y(0)}`);
  const summary = $derived(
    t('coach-graph-summary', {
      title: t(`coach-graph-${game}`),
      first: mark(dots[0]?.value),
      last: mark(dots.at(-1)?.value),
    }),
  );

  /** The move nearest to a tap. A finger is wider than a move, so turning points count as a little nearer. */
  function nearest({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): Dot | undefined {
    const at = clientX - currentTarget.getBoundingClientRect().left;
    const distance = (dot: Dot) => Math.abs(x(dot.x) - at) - (dot.kind ? 6 : 0);
    return dots.filter(({ seq }) => seq !== undefined).sort((a, b) => distance(a) - distance(b))[0];
  }

  function pick(event: MouseEvent & { currentTarget: Element }) {
    const dot = nearest(event);
    if (dot) onpick(dot);
  }
</script>

<div bind:clientWidth={room}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (each round has a link to its moves) -->
  <svg
    viewBox="0 0 {width} {height}"
    {height}
    role="img"
    aria-label={summary}
    data-testid="graph"
    onclick={pick}
    onmousemove={(event) => (hovered = nearest(event))}
    onmouseleave={() => (hovered = undefined)}
  >
    {#each rounds > 1 ? { length: rounds } : [], index}
      {#if index % 2}
        <rect
          class="band"
          x={x(index / rounds)}
          y={MARGIN.top}
          width={x(1 / rounds) - x(0)}
          height={height - MARGIN.top - MARGIN.bottom}
        />
      {/if}
      {#if index % labelEvery === 0}
        <text x={x((index + 0.5) / rounds)} y={height - 5} text-anchor="middle">{index + 1}</text>
      {/if}
    {/each}
    {#each ticks as tick (tick)}
      <line class={{ zero: tick === 0 }} x1={x(0)} x2={x(1)} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{mark(tick)}</text>
    {/each}
    <clipPath id="{id}-ahead"><rect {width} height={y(0)} /></clipPath>
    <clipPath id="{id}-behind"><rect y={y(0)} {width} {height} /></clipPath>
    <polygon points={area} fill="var(--us)" clip-path="url(#{id}-ahead)" />
    <polygon points={area} fill="var(--mistake)" clip-path="url(#{id}-behind)" />
    <polyline points={line} />
    {#each dots.filter(({ kind }) => kind) as dot (dot.seq)}
      <path
        class={dot.kind}
        d={dot.kind === 'good' ? 'M0-7l6 10h-12z' : 'M0 7l6-10h-12z'}
        transform="translate({x(dot.x)} {y(dot.value)}) scale({width / rounds > 80 ? 1.4 : 0.9})"
      />
    {/each}
    {#if hovered}<circle cx={x(hovered.x)} cy={y(hovered.value)} r="8" />{/if}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    cursor: pointer;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  line {
    stroke: rgb(255 255 255 / 0.12);
  }
  .zero {
    stroke: rgb(255 255 255 / 0.45);
  }
  .band {
    fill: rgb(255 255 255 / 0.05);
  }
  polygon {
    opacity: 0.35;
  }
  polyline,
  circle {
    fill: none;
    stroke: var(--text);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  path {
    stroke: var(--felt-dark);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
  .mistake {
    fill: var(--mistake);
  }
  .good {
    fill: var(--accent);
  }
</style>
