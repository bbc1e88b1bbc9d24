<!-- @component How one round's points came about, and the totals after it. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import type { Seating } from './seating';
  import { callName, minus, sentence, signed } from './sentences';

  let { table, round }: { table: Seating; round: number } = $props();

  interface Item {
    text: string;
    /** By team. */
    points: (number | undefined)[];
  }

  const rounds = $derived(table.view.rounds);
  const result = $derived(rounds[round - 1]);
  const totals = $derived(
    [0, 1].map((team) =>
      rounds.slice(round).reduce((sum, later) => sum - later.points[team], table.view.totals[team]),
    ),
  );

  function forSeat(seat: number, points: number): Item['points'] {
    return seat % 2 ? [undefined, points] : [points, undefined];
  }

  function cardItems(): Item[] {
    const { last, card_points: cardPoints, out } = result;
    if (!last) return [{ text: t('tichu-item-double-win'), points: forSeat(out[0], cardPoints[out[0] % 2]) }];
    const name = table.nameIn(last.seat, round);
    const hand = forSeat(last.hand_to, last.hand_points);
    const tricks = forSeat(last.tricks_to, last.trick_points);
    const won = cardPoints.map((points, team) => points - (hand[team] ?? 0) - (tricks[team] ?? 0));
    return [
      { text: t('tichu-item-tricks'), points: won },
      { text: t('tichu-item-last-hand', { name }), points: hand },
      { text: t('tichu-item-last-tricks', { name }), points: tricks },
    ];
  }

  function callItems(): Item[] {
    return result.calls.flatMap((stake, seat) => {
      if (!stake) return [];
      const made = result.out[0] === seat;
      const params = { name: table.nameIn(seat, round), call: callName(stake) };
      const text = sentence(made ? 'tichu-item-call-made' : 'tichu-item-call-lost', params);
      return [{ text, points: forSeat(seat, made ? stake : -stake) }];
    });
  }
</script>

<table class="numeric" data-testid="itemised">
  <thead>
    <tr>
      <td>{sentence('tichu-first-out', { name: table.nameIn(result.out[0], round) })}</td>
      {#each table.teams as team (team)}
        <th scope="col" style:color="var(--{table.side(team)})">{table.teamName(team, round)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each [...cardItems(), ...callItems()] as { text, points }, index (index)}
      <tr style:animation-delay="{index * 110}ms">
        <th scope="row">{text}</th>
        {#each table.teams as team (team)}
          <td>{points[team] === undefined ? '' : minus(points[team])}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t('tichu-round', { round })}</th>
      {#each table.teams as team (team)}<td>{signed(result.points[team])}</td>{/each}
    </tr>
    <tr class="total">
      <th scope="row">{t('tichu-total')}</th>
      {#each table.teams as team (team)}
        <td style:color="var(--{table.side(team)})">{minus(totals[team])}</td>
      {/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.3;
  }
  th,
  td {
    padding-block: 5px;
    text-align: end;
  }
  thead th {
    width: 23%;
    padding-left: var(--space-2);
    font-size: var(--text-s);
  }
  thead td,
  th[scope='row'] {
    font-size: var(--text-s);
    font-weight: 400;
    text-align: start;
  }
  thead td {
    color: var(--muted);
  }
  td + td,
  th + td {
    padding-left: var(--space-2);
  }
  tbody,
  tfoot {
    border-top: 1px solid var(--line);
  }
  tbody tr {
    animation: appear var(--travel) var(--ease) backwards;
  }
  tfoot td,
  tfoot th[scope='row'] {
    font-weight: 700;
  }
  .total td {
    font-size: var(--text-xl);
    font-weight: 900;
  }
  @media (max-height: 700px) {
    th,
    td {
      padding-block: 1px;
    }
    .total td {
      font-size: var(--text-l);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
