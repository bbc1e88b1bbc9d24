<!-- @component A table of two teams from above, with cards dealt, and which way turns or cards go. -->
<script lang="ts">
  import type { SeatsFigure } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';

  let { backColour, figure }: { backColour: string; figure: SeatsFigure } = $props();

  const id = $props.id();
  const TO_OPPONENTS = ['M12 36L36 16', 'M-12 36L-36 16'];
  /** By number of players: who sits where, in turn order from the near seat, and where its cards go. */
  const TABLES = {
    3: { who: ['dealer', 'opponent', 'dummy', 'opponent'], gives: TO_OPPONENTS },
    4: { who: ['you', 'opponent', 'partner', 'opponent'], gives: [...TO_OPPONENTS, 'M0 32V-30'] },
    6: {
      who: ['you', 'opponent', 'partner', 'opponent', 'partner', 'opponent'],
      gives: ['M6 34L30 -14', 'M-6 34L-30 -14'],
    },
  };

  const table = $derived(TABLES[figure.players]);
  const degrees = $derived(-360 / table.who.length);
  const seats = $derived(
    table.who.map((who, seat) => {
      const angle = (seat * degrees * Math.PI) / 180;
      const x = Math.max(-114, Math.min(114, -130 * Math.sin(angle)));
      return { x, y: 92 * Math.cos(angle), who, side: seat % 2 ? 'them' : 'us' };
    }),
  );
  const arrows = $derived(
    {
      none: [],
      turn: seats.map((_, seat) => ({ seat, d: 'M38 54A66 66 0 0056 35' })),
      exchange: table.gives.map((d) => ({ seat: 0, d })),
    }[figure.arrows],
  );
  const label = $derived(t(`figure-seats-${figure.players === 4 ? figure.arrows : figure.players}`));
</script>

<svg viewBox="-152 -110 304 220" role="img" aria-label={label}>
  <marker {id} viewBox="0 0 6 6" refX="2" refY="3" markerWidth="3.2" markerHeight="3.2" orient="auto">
    <path d="M0 0l6 3-6 3z" fill="var(--accent)" />
  </marker>
  <circle r="82" fill="#a9773f" />
  <circle r="77" fill="var(--felt-dark)" />
  {#each seats as { x, y, who, side }, seat (seat)}
    <g transform="rotate({degrees * seat})">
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
  {#each arrows as { seat, d }, place (place)}
    <path class="arrow" {d} transform="rotate({degrees * seat})" marker-end="url(#{id})" />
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
