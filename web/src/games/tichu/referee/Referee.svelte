<script lang="ts">
  import type { OptionValues } from '../../../lib/declaration';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling } from '../../../lib/ruling.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import TichuDeck from './Deck.svelte';
  import {
    blank,
    FULL_HAND,
    lacking,
    move,
    phoenixChoices,
    PLACES,
    questionOf,
    RANKS,
    shortName,
    verdictOf,
    type Place,
    type TichuAnswer,
    type Topic,
  } from './dispute';
  import RoundScore from './RoundScore.svelte';

  let { options: tableOptions }: { options: OptionValues } = $props();

  const TOPICS = [...(Object.keys(PLACES) as Topic[]), 'score' as const];

  const scoring = halfDone('scoring', () => false);
  const asked = halfDone('dispute', () => ({ dispute: blank('combination'), place: 'play' as Place }));
  const { dispute, place } = $derived(asked.value);

  const { topic, cards } = $derived(dispute);
  const places: Place[] = $derived(PLACES[topic]);
  const missing = $derived(lacking(dispute));
  const choices = $derived(phoenixChoices(cards.top));
  const role = $derived(cards.top.length === 1 ? 'alone' : 'joined');
  // Not while the table is first being filled: the question would come and go, and move the deck.
  const asksPhoenix = $derived(choices.length > 0 && (place !== 'top' || !missing || missing === 'phoenix'));
  const judge = ruling<TichuAnswer>(() => (missing ? undefined : questionOf(dispute)));

  function begin(next: Topic | 'score') {
    scoring.value = next === 'score';
    if (next === 'score') return;
    asked.value = { dispute: blank(next), place: next === 'wish' ? 'hand' : PLACES[next][0] };
  }

  function tap(card: string) {
    if (cards[place].length === FULL_HAND && !cards[place].includes(card))
      toast(t('referee-too-many'), { tone: 'bad' });
    else move(dispute, place, card);
  }

  function promptFor(what: NonNullable<typeof missing>): string {
    if (what === 'phoenix') return t(`referee-give-phoenix-${role}`);
    return t(topic === 'beats' && what !== place ? `referee-turn-to-${what}` : `referee-give-${what}`);
  }
</script>

{#snippet options(values: string[])}
  <option value="">{t('referee-choose')}</option>
  {#each values as value (value)}
    <option {value}>{value === 'led' ? t('referee-phoenix-led') : shortName(value)}</option>
  {/each}
{/snippet}

<div
  class={['referee', { scoring: scoring.value }]}
  style:--verdict-height={topic === 'wish' && !scoring.value ? '88px' : undefined}
>
  <Segments
    value={scoring.value ? 'score' : topic}
    options={TOPICS.map((value) => ({ value, label: t(`referee-topic-${value}`) }))}
    label={t('referee-question')}
    onchange={begin}
  />
  {#if scoring.value}
    <RoundScore options={tableOptions} />
  {:else}
    <div class="table felt">
      {#each places as each (each)}
        <button
          type="button"
          aria-pressed={each === place}
          data-testid="place-{each}"
          onclick={() => (asked.value.place = each)}
        >
          <b>{t(`referee-place-${each}`)}</b>
          <span class="cards">
            {#each cards[each] as card (card)}
              <span><TichuCard {card} /></span>
            {:else}
              <small class="muted">
                {t(
                  topic === 'wish' && each === 'top'
                    ? 'referee-empty-table'
                    : each === place
                      ? 'referee-tap-below'
                      : 'referee-tap-here',
                )}
              </small>
            {/each}
          </span>
        </button>
      {/each}
    </div>
    {#if topic === 'wish' || asksPhoenix}
      <div class="asks">
        {#if topic === 'wish'}
          <label>
            {t('referee-wish')}<select bind:value={dispute.wish}>{@render options(RANKS)}</select>
          </label>
        {/if}
        {#if asksPhoenix}
          <label>
            {t(`referee-phoenix-${role}`)}
            <select bind:value={dispute.phoenix}>{@render options(choices)}</select>
          </label>
        {/if}
      </div>
    {/if}
    <Verdict
      prompt={missing && promptFor(missing)}
      ruling={judge.answer && verdictOf(dispute, judge.answer)}
      onclear={() => begin(topic)}
    />
    <TichuDeck
      chosen={cards[place]}
      elsewhere={places.flatMap((each) => (each === place ? [] : cards[each]))}
      ontap={tap}
    />
  {/if}
</div>

<style>
  .referee {
    --card-w: 32px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-s);
  }
  .referee :global(.segments button) {
    padding-inline: 2px;
  }
  /* Shares by which each question takes two lines on a small phone. */
  .referee > :global(.segments button:first-child) {
    flex-grow: 1.12;
  }
  .referee > :global(.segments button:last-child) {
    flex-grow: 0.48;
  }
  .table {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  .table button {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    min-width: 5.5rem;
    padding: 2px var(--space-2) var(--space-1);
    border-radius: 11px;
  }
  .table [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  b {
    font-size: var(--text-xs);
  }
  .cards {
    display: flex;
    align-items: center;
    justify-content: center;
    height: calc(1.4 * var(--card-w));
    line-height: 1.2;
  }
  /* The cards overlap as far as they must, and the last is always whole. */
  .cards > span {
    flex: 0 1 calc(var(--card-w) + 2px);
    min-width: 0;
  }
  .cards > span:last-child {
    flex: none;
  }
  .asks {
    display: flex;
    gap: var(--space-3);
  }
  label {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    font-weight: 700;
    line-height: 1.1;
  }
  select {
    flex: none;
    width: 9rem;
  }
  @media (max-width: 899px), (max-height: 699px) {
    .asks:has(label + label) {
      gap: var(--space-2);
      font-size: var(--text-xs);
    }
    .asks:has(label + label) select {
      width: 5.75rem;
      padding-inline: var(--space-1) 0;
    }
  }
  @media (max-width: 699px) and (max-height: 715px) {
    .referee {
      gap: 4px;
      margin-top: -12px;
    }
  }
  /* A phone on its side: the questions stand beside the deck, and the verdict beside the table. */
  @media (min-width: 700px) and (max-height: 480px) {
    .referee {
      --card-w: 27px;
      grid-template:
        'table table verdict' minmax(66px, 1fr)
        'asks asks verdict' auto 'topics deck deck' auto / 5.5rem 270px minmax(0, 1fr);
      gap: 3px;
      height: calc(100dvh - 60px);
      max-height: 330px;
      margin-block: -12px -20px;
    }
    .scoring {
      grid-template: 'topics round' auto / 5.5rem minmax(0, 1fr);
      column-gap: var(--space-3);
      height: auto;
      margin-block: 0;
    }
    .referee > :global(.segments) {
      display: grid;
      grid-area: topics;
      grid-auto-flow: row;
    }
    .referee :global(.segments button) {
      font-size: var(--text-xs);
      line-height: 1.15;
    }
    .table {
      grid-area: table;
      padding: 2px;
    }
    .asks {
      grid-area: asks;
    }
    .referee > :global(.verdict) {
      grid-area: verdict;
    }
    .referee > :global(.deck) {
      grid-area: deck;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .referee {
      --card-w: 60px;
      gap: var(--space-3);
      margin-top: 0;
      font-size: var(--text-m);
    }
    .table {
      padding: var(--space-2);
    }
    .table button {
      gap: var(--space-1);
      min-width: 10rem;
      padding-block: var(--space-2) var(--space-3);
    }
    b {
      font-size: var(--text-m);
    }
    label {
      justify-content: center;
    }
  }
</style>
