<!-- @component Players by colours: how many cards, who has the most, and the score as it stands. `--row` sets a row's height. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Player } from '../../../lib/table/driver';
  import type { ParadeView } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Avatar from '../../../ui/table/Avatar.svelte';
  import ColourShape from '../cards/ColourShape.svelte';
  import { ofColour, seatOrder } from './seats';
  import Tally from './Tally.svelte';

  interface Props {
    view: ParadeView;
    players: Player[];
    /** The cards that the viewer's previewed move would add. */
    gained?: string[];
    /** During the reveal, how many colours have been scored. */
    scored?: number;
    /** Leaves majorities out, for a lesson that comes before them. */
    atFaceValue?: boolean;
  }

  let { view, players, gained = [], scored, atFaceValue }: Props = $props();

  const wide = new MediaQuery('(min-width: 1100px) and (min-height: 700px)');
  const colours = $derived(
    view.score.colours.map((each) =>
      atFaceValue ? { ...each, points: each.face_points, majority: [] } : each,
    ),
  );
  const counted = $derived(colours.slice(0, scored));

  function total(seat: number): number {
    return counted.reduce((sum, { points }) => sum + points[seat], 0);
  }
</script>

<table class={['numeric', { wide: wide.current }]}>
  <caption class="sr-only">{t('parade-grid')}</caption>
  <thead>
    <tr>
      <th scope="col" class="players"><span class="sr-only">{t('parade-player')}</span></th>
      {#each colours as { colour }, index (colour)}
        <th scope="col" class={{ scoring: index + 1 === scored }}>
          <ColourShape of={colour} size={wide.current ? 20 : 16} />
          <span class={{ 'sr-only': !wide.current }}>{t('colour', { colour })}</span>
        </th>
      {/each}
      <th scope="col" class="totals">{t('parade-score')}</th>
    </tr>
  </thead>
  <tbody>
    {#each seatOrder(view) as seat (seat)}
      {const active = $derived(view.waiting.includes(seat))}
      {const mine = $derived(seat === view.seat)}
      {const { name, says, bot, face, away, covered } = $derived(players[seat])}
      <tr class={{ active, mine }} data-testid="seat-{seat}">
        <th scope="row">
          <span class="player">
            <span class="disc" data-anchor="seat-{seat}">
              <Avatar
                player={{ name, says, face, bot: bot || covered }}
                {active}
                colour={mine ? 'var(--us)' : undefined}
              />
              {#if view.phase === 'keep' && !active}<span class="ready">
                  <Icon name="check" size={10} />
                </span>{/if}
            </span>
            <span class="name">
              {name}
              {#if covered || away}{const absence = $derived(covered ? 'covered' : 'away')}
                <small data-testid={absence}>{t(`table-${absence}`)}</small>{/if}
            </span>
          </span>
        </th>
        {#each colours as { colour, points, majority }, index (colour)}
          <td class={{ scoring: index + 1 === scored }} data-anchor="tally-{seat}-{colour}">
            <Tally
              {colour}
              cards={ofColour(view.collections[seat], colour)}
              points={index < counted.length ? points[seat] : colours[index].face_points[seat]}
              majority={index < counted.length && majority.includes(seat)}
              gain={mine ? ofColour(gained, colour).length : 0}
              wide={wide.current}
            />
          </td>
        {/each}
        <td class="total" data-testid="total">{total(seat)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --avatar: min(var(--row) - 7px, 28px);
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: min(0.8125rem, 4.5vmin);
    line-height: 1.2;
  }
  th,
  td {
    padding: 0;
    text-align: center;
  }
  thead th {
    height: 22px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  .players {
    width: 29%;
  }
  .totals {
    width: 38px;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-inline: 6px 2px;
    font-weight: 600;
  }
  .disc {
    position: relative;
    display: flex;
  }
  .ready {
    position: absolute;
    right: -4px;
    bottom: -2px;
    display: grid;
    padding: 1px;
    border-radius: 50%;
    background: var(--good);
    color: var(--felt-dark);
    box-shadow: 0 0 0 1px var(--felt-dark);
  }
  .name {
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--bad);
    font-size: 0.77em;
    line-height: 0.95;
  }
  .mine .name {
    color: var(--us);
  }
  .total {
    font-size: min(1.0625rem, 6vmin);
    font-weight: 800;
  }
  tbody tr > * {
    transition: background var(--quick);
  }
  .active > *,
  .scoring {
    background: var(--surface-2);
  }
  tbody tr > :first-child {
    border-radius: var(--radius-s) 0 0 var(--radius-s);
  }
  tbody tr > :last-child {
    border-radius: 0 var(--radius-s) var(--radius-s) 0;
  }
  .wide {
    --avatar: 34px;
    font-size: var(--text-m);
  }
  .wide thead th {
    height: 32px;
    font-size: var(--text-s);
  }
  .wide .players {
    width: 11rem;
  }
  .wide .totals {
    width: 5rem;
  }
  .wide .player {
    gap: var(--space-3);
    padding-left: var(--space-3);
  }
  .wide .total {
    font-size: var(--text-xl);
  }
</style>
