<!-- @component Counts a round's card points from the cards that a team holds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { numeral } from '../../../lib/numbers';
  import { sideNames } from '../../../lib/pad/describe';
  import type { Table } from '../../../lib/pad/match';
  import { Refused } from '../../../lib/refused';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import {
    cardsIn,
    countPoints,
    pilePoints,
    PILES,
    teamTaking,
    WORTH,
    type Count,
    type Pile,
  } from './counting';
  import { isSix } from './hands';
  import SeatPicker from './SeatPicker.svelte';

  interface Props {
    table: Table;
    team: number;
    /** Names the round. The count is kept for as long as this stays the same. */
    about: string;
    first: number | null;
    onclose: () => void;
    ondone: (points: number[]) => void;
  }

  let { table, team, about, first = $bindable(), onclose, ondone }: Props = $props();

  const kept = halfDone<Pick<Count, 'piles' | 'last'> & { pile: Pile }>(
    untrack(() => `count ${team}`),
    () => ({ piles: {}, last: null, pile: 'tricks' }),
    () => about,
  );
  const { piles, last, pile } = $derived(kept.value);
  let wasTried = $state(false);

  const names = $derived(sideNames(table));
  const count = $derived({ team, piles, first, last });
  const points = $derived(countPoints(count));
  const taker = $derived(teamTaking(count, pile));
  const pileWords = (each: Pile) =>
    `pad-pile-${each}${isSix(table.setup) && each !== 'tricks' ? '-six' : ''}`;
  const isAsked = (each: Pile) => pile === each || cardsIn(count, each).length > 0;

  function finish() {
    wasTried = true;
    if (!(points instanceof Refused)) ondone(points);
  }
</script>

<Sheet title={t('pad-count-title')} {onclose}>
  <div class="piles" role="group" aria-label={t('pad-piles')}>
    {#each PILES as each, index (each)}
      <Button aria-pressed={each === pile} onclick={() => (kept.value.pile = each)}>
        <small>{index + 1}. {t(pileWords(each))}</small>
        <span class="numeric">{numeral(pilePoints(count, each))}</span>
      </Button>
    {/each}
  </div>
  <p>
    {t(`${pileWords(pile)}-detail`, { name: names[team] })}
    {#if pile !== 'tricks' && taker !== undefined}<b>→ {names[taker]}</b>{/if}
  </p>
  <div class="cards">
    {#each Object.keys(WORTH) as card (card)}
      {const its = $derived(piles[card])}
      <button
        type="button"
        class={{ elsewhere: its && its !== pile }}
        aria-pressed={its === pile}
        onclick={() => (piles[card] = its === pile ? undefined : pile)}
      >
        <TichuCard {card} />
        {#if its}<b>{PILES.indexOf(its) + 1}</b>{/if}
      </button>
    {/each}
  </div>
  {#if isAsked('last-hand')}<SeatPicker {table} label={t('pad-who-last')} bind:seat={kept.value.last} />{/if}
  {#if isAsked('last-tricks')}<SeatPicker {table} label={t('pad-who-first')} bind:seat={first} />{/if}
  <Reason refused={wasTried && points instanceof Refused ? points : undefined} />
  {#snippet footer()}
    <Button variant="primary" size="large" dimmed={points instanceof Refused} onclick={finish}>
      {t('ui-done')}
      {#if !(points instanceof Refused)}<span class="numeric">{points.map(numeral).join(' : ')}</span>{/if}
    </Button>
  {/snippet}
</Sheet>

<style>
  .piles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .piles :global(.button) {
    flex-direction: column;
    gap: 2px;
    padding-inline: 2px;
  }
  small {
    font-size: var(--text-xs);
  }
  p {
    min-height: 2.7em;
    font-size: var(--text-s);
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .cards {
    --card-w: min(56px, 11.4vw);
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
  }
  .cards button {
    position: relative;
    display: grid;
    place-content: center;
    padding-block: 3px;
    border-radius: var(--radius-s);
  }
  .cards [aria-pressed='true'] {
    background: var(--accent);
  }
  .elsewhere :global(.card-face) {
    opacity: 0.35;
  }
  .cards b {
    position: absolute;
    top: 0;
    right: 0;
    width: 20px;
    border-radius: 50%;
    background: var(--card-ink);
    color: var(--card);
    font-size: var(--text-xs);
    line-height: 20px;
  }
</style>
