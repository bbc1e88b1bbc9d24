<!-- @component The players in order of their totals, the lowest first. -->
<script lang="ts">
  import { announcement, ranking, sideNames } from '../../../lib/pad/describe';
  import type { BoardProps } from '../../../lib/pad/screens';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { cardCounts, type ParadeRound } from './scoring';

  let { pad, onenter }: BoardProps = $props();

  const { match, next } = $derived(pad.reading);
  const { totals, places, winners } = $derived(pad.standing);
  const names = $derived(sideNames(match));
  const cards = $derived(cardCounts(match.rounds as ParadeRound[], names.length));
  const isBegun = $derived(Object.values(next.marks).some((owner) => owner !== null));
</script>

<section class="board felt">
  <h2 class={{ won: winners.length }} aria-live="polite" data-testid="announcement">
    {#if winners.length}<Icon name="trophy" size={24} />{/if}
    {announcement(match) || t('pad-lowest-wins')}
  </h2>
  <ol class="numeric" data-testid="ranking">
    {#each ranking(places) as seat (seat)}
      <li class={{ first: winners.includes(seat) }}>
        {#if winners.length}<span class="place">{t('pad-place', { place: places[seat] })}</span>{/if}
        <span class="name">{names[seat]}</span>
        {#if cards[seat]}<small class="muted">{t('pad-cards', { count: cards[seat] })}</small>{/if}
        <b data-testid="total">{totals[seat]}</b>
      </li>
    {/each}
  </ol>
  <Button variant="primary" size="large" icon="cards" onclick={() => onenter()}>
    {t(isBegun ? 'pad-grid-continue' : winners.length ? 'pad-grid-next' : 'pad-grid-first')}
  </Button>
</section>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-l);
    box-shadow: var(--shadow);
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .won {
    padding: var(--space-1) var(--space-2) 0;
    color: var(--accent-text);
    font-size: 1.125rem;
    font-weight: 800;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 48px;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .first {
    color: var(--accent-text);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .place {
    flex: none;
    min-width: 1.75rem;
    font-size: var(--text-s);
  }
  .name {
    flex: 1;
    overflow: hidden;
    font-size: 1.125rem;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
  }
  b {
    flex: none;
    min-width: 2ch;
    font-size: 2rem;
    font-weight: 900;
    text-align: end;
  }
  @media (min-width: 700px) and (max-height: 500px) {
    .board {
      gap: var(--space-2);
      padding: var(--space-2);
      box-shadow: none;
    }
    .won {
      font-size: var(--text-s);
    }
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    li {
      gap: var(--space-1);
      min-height: 44px;
      padding-inline: var(--space-2);
    }
    .name {
      font-size: var(--text-s);
    }
    b {
      font-size: var(--text-l);
    }
  }
  @media (min-width: 1000px) and (min-height: 700px) {
    .board {
      padding: var(--space-5);
    }
    b {
      font-size: 3rem;
    }
  }
</style>
