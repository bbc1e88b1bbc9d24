<!-- @component A game's score colour by colour, with the majorities marked. -->
<script lang="ts">
  import { ranking, seatName } from '../../../lib/pad/describe';
  import type { Table } from '../../../lib/pad/match';
  import { t } from '../../../lib/words.svelte';
  import ColourShape from '../cards/ColourShape.svelte';
  import { score, type ParadeRound } from './scoring';

  /** `ranked` puts the best first. Without it the players stay in their seats. */
  let { table, round, ranked = false }: { table: Table; round: ParadeRound; ranked?: boolean } = $props();

  const { colours, totals, cards, places } = $derived(score(round, table.setup));
  const needsLead = $derived(totals.length === 2 && table.setup.two_player_lead);
</script>

<table class="numeric" aria-label={t('pad-by-colour')}>
  <thead>
    <tr>
      <td></td>
      {#each colours as { colour } (colour)}
        <th scope="col">
          <ColourShape of={colour} /><span class="sr-only">{t('colour', { colour })}</span>
        </th>
      {/each}
      <th scope="col" class="muted">{t('pad-total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each ranked ? ranking(places) : [...totals.keys()] as seat (seat)}
      <tr>
        <th scope="row">{seatName(table, seat)}</th>
        {#each colours as { colour, counts, majority, points } (colour)}
          <td class={{ majority: majority.includes(seat) }}>
            {#if counts[seat]}
              <b>{points[seat]}</b><small>{t('pad-cards-short', { count: counts[seat] })}</small>
              {#if majority.includes(seat)}<span class="sr-only">{t('pad-majority')}</span>{/if}
            {/if}
          </td>
        {/each}
        <td class="total">
          <b>{totals[seat]}</b><small>{t('pad-cards-short', { count: cards[seat] })}</small>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted">
  <span></span>{t('pad-majority-detail')}
  {needsLead ? t('pad-option-two_player_lead-detail') : ''}
</p>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
    line-height: 1.15;
  }
  thead {
    font-size: var(--text-xs);
  }
  tr > :first-child {
    width: 21%;
    overflow: hidden;
    font-size: var(--text-s);
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tr > :last-child {
    width: 13%;
  }
  th,
  td {
    position: relative;
    padding: 0;
  }
  tbody td {
    height: 40px;
    border-radius: var(--radius-s);
    background: var(--bg);
    text-align: center;
  }
  small {
    display: block;
    font-size: 0.6875rem;
  }
  tbody .majority,
  p span {
    background: var(--card-back-parade);
    color: var(--card);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  tbody .total {
    background: none;
  }
  .total b {
    font-size: var(--text-l);
  }
  p {
    padding-top: var(--space-2);
    font-size: var(--text-xs);
  }
  p span {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-right: var(--space-1);
    border-radius: 3px;
    vertical-align: -0.1em;
  }
</style>
