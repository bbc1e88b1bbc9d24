<!-- @component The final ranking, with each score itemised by colour. -->
<script lang="ts">
  import type { Player } from '../../../lib/table/driver';
  import type { ParadeView } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import ColourShape from '../cards/ColourShape.svelte';

  let { view, players }: { view: ParadeView; players: Player[] } = $props();

  const { places, totals, colours } = $derived(view.score);
  const ranking = $derived([...places.keys()].sort((a, b) => places[a] - places[b]));
  const cardsDecided = $derived(
    ranking.some((a) => ranking.some((b) => totals[a] === totals[b] && places[a] !== places[b])),
  );
</script>

<ol data-testid="result">
  {#each ranking as seat (seat)}
    {const won = $derived(view.winners.includes(seat))}
    <li class={['numeric', { won }]} data-seat={seat}>
      <span class="place">
        {#if won}<Icon name="trophy" />{/if}
        <span class={{ 'sr-only': won }}>{places[seat]}</span>
      </span>
      <span class="name">
        {players[seat].name}
        {#if seat === view.seat && !players[seat].unnamed}<span class="you">{t('table-you')}</span>{/if}
      </span>
      <span class="colours">
        {#each colours as { colour, counts, points, majority } (colour)}
          {#if counts[seat]}
            <span class={{ majority: majority.includes(seat) }}>
              <ColourShape of={colour} size={13} />
              <span class="sr-only">{t('colour', { colour })}</span>
              {points[seat]}
              {#if majority.includes(seat)}<span class="sr-only">{t('parade-majority')}</span>{/if}
            </span>
          {/if}
        {/each}
      </span>
      <b class="total" data-testid="points">{totals[seat]}</b>
      <small class="muted">{t('parade-cards', { count: view.collections[seat].length })}</small>
    </li>
  {/each}
</ol>
<p class="muted">{t(cardsDecided ? 'parade-fewer-cards' : 'parade-result-note')}</p>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template: 'place name total' 'place colours cards' / 28px minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-2);
    padding: 6px var(--space-3) 6px var(--space-2);
    border-radius: var(--radius);
    background: var(--bg);
    line-height: 1.25;
  }
  .won {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .place {
    display: grid;
    grid-area: place;
    place-items: center;
    height: 28px;
    border-radius: 50%;
    color: var(--muted);
    font-weight: 800;
  }
  .won .place {
    background: var(--accent);
    color: var(--on-accent);
  }
  .name {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .you {
    color: var(--us);
    font-size: var(--text-xs);
  }
  .colours {
    display: flex;
    flex-wrap: wrap;
    grid-area: colours;
    gap: 2px;
    font-size: var(--text-xs);
  }
  .colours > span {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 3px;
    border-radius: 6px;
  }
  .majority {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .total {
    grid-area: total;
    font-size: var(--text-l);
    text-align: end;
  }
  small {
    grid-area: cards;
    font-size: var(--text-xs);
    text-align: end;
  }
  p {
    font-size: var(--text-s);
  }
</style>
