<!-- @component A table of two teams from above, with cards dealt, and which way turns or cards go. -->
<script lang="ts">
  import type { SeatsFigure } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';

  let { backColour, figure }: { backColour: string; figure: SeatsFigure } = $props();

  const id = $props.id();
  /** In turn order, from the near seat. */
  const SEATS = [
    { x: 0, y: 92, who: 'you', side: 'us' },
    { x: 114, y: 0, who: 'opponent', side: 'them' },
    { x: 0, y: -92, who: 'partner', side: 'us' },
    { x: -114, y: 0, who: 'opponent', side: 'them' },
  ];
  const PATHS = {
    none: [],
    turn: [0, 1, 2, 3].map((seat) => ({ seat, d: 'M38 54A66 66 0 0056 35' })),
    exchange: ['M12 36L36 16', 'M0 32V-30', 'M-12 36L-36 16'].map((d) => ({ seat: 0, d })),
  };
</script>

<svg viewBox="-152 -110 304 220" role="img" aria-label={t(`figure-seats-${figure.arrows}`)}>
  <marker {id} viewBox="0 0 6 6" refX="2" refY="3" markerWidth="3.2" markerHeight="3.2" orient="auto">
    <path d="M0 0l6 3-6 3z" fill="var(--accent)" />
  </marker>
  <circle r="82" fill="#a9773f" />
  <circle r="77" fill="var(--felt-dark)" />
  {#each SEATS as { x, y, who, side }, seat (seat)}
    <g transform="rotate({-90 * seat})">
      {#if !figure.cards && figure.arrows === 'none'}<path
          class="team"
          d="M0 12V70"
          stroke="var(--{side})"
        />{/if}
      {#each { length: figure.cards }, card (card)}
        <rect
          class="back"
          style:fill={backColour}
          x="-8.5"
          y="42"
          width="17"
          height="24"
          rx="2.5"
          transform="rotate({(card - (figure.cards - 1) / 2) * 2.4} 0 130)"
        />
      {/each}
    </g>
    <rect x={x - 37} y={y - 15} width="74" height="30" rx="15" fill="var(--{side})" />
    <text {x} y={y + 4.5}>{t(`figure-${who}`)}</text>
  {/each}
  {#each PATHS[figure.arrows] as { seat, d }, place (place)}
    <path class="arrow" {d} transform="rotate({-90 * seat})" marker-end="url(#{id})" />
  {/each}
  {#if figure.cards > 1 && figure.arrows === 'none'}<text class="count" y="12">{figure.cards}</text>{/if}
</svg>

<style>
  svg {
    width: min(100cqw, var(--card-max) * 5.5);
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
  text {
    fill: var(--bg);
  }
  .count {
    fill: var(--accent);
    font-size: 34px;
  }
  .back {
    stroke: var(--card);
  }

  .team {
    stroke-width: 5;
    stroke-dasharray: 0 11;
    stroke-linecap: round;
  }
  .arrow {
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
  }
</style>
