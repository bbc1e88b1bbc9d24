<script lang="ts">
  import type { OptionValues } from '../../../lib/declaration';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling } from '../../../lib/ruling.svelte';
  import { t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import Asks from './Asks.svelte';
  import TichuDeck from './Deck.svelte';
  import {
    blank,
    lacking,
    move,
    phoenixChoices,
    phoenixRole,
    PLACES,
    positionOf,
    questionOf,
    topOf,
    turnTo,
    verdictOf,
    type Place,
    type TichuAnswer,
    type Topic,
  } from './dispute';
  import Places from './Places.svelte';
  import RoundScore from './RoundScore.svelte';

  let { options }: { options: OptionValues } = $props();

  const TOPICS = [...(Object.keys(PLACES) as Topic[]), 'score' as const];

  const scoring = halfDone('scoring', () => false);
  const asked = halfDone('dispute', () => ({ dispute: blank('combination'), place: 'play' as Place }));
  const { dispute, place } = $derived(asked.value);

  const { topic, cards } = $derived(dispute);
  const places: Place[] = $derived(PLACES[topic]);
  const missing = $derived(lacking(dispute));
  // Not while the table is first being filled: the question would come and go, and move the deck.
  const asksPhoenix = $derived(
    phoenixChoices(topOf(dispute)).length > 0 && (place !== 'top' || !missing || missing === 'phoenix'),
  );
  const judge = ruling<TichuAnswer>(() => (missing ? undefined : questionOf(dispute)));

  export const position = () => positionOf(dispute);

  function ask(next: Topic | 'score') {
    scoring.value = next === 'score';
    if (next !== 'score') asked.value.place = turnTo(dispute, next);
  }

  function clear() {
    const fresh = blank(topic);
    asked.value = { dispute: fresh, place: turnTo(fresh, topic) };
  }

  function promptFor(what: NonNullable<typeof missing>): string {
    if (what === 'phoenix') return t(`referee-give-phoenix-${phoenixRole(dispute)}`);
    return t(topic === 'beats' && what !== place ? `referee-turn-to-${what}` : `referee-give-${what}`);
  }

  function whenEmpty(each: Place): string {
    if (topic === 'wish' && each === 'top') return t('referee-empty-table');
    return t(each === place ? 'referee-tap-below' : 'referee-tap-here');
  }
</script>

<div
  class={['referee', { scoring: scoring.value }]}
  style:--verdict-height={topic === 'wish' && !scoring.value ? '88px' : undefined}
>
  <Segments
    value={scoring.value ? 'score' : topic}
    options={TOPICS.map((value) => ({ value, label: t(`referee-topic-${value}`) }))}
    label={t('referee-question')}
    onchange={ask}
  />
  {#if scoring.value}
    <RoundScore {options} />
  {:else}
    <Places
      {cards}
      {places}
      filling={place}
      empty={whenEmpty}
      onchoose={(each) => (asked.value.place = each)}
    />
    <Asks
      bind:dispute={asked.value.dispute}
      wish={topic === 'wish' ? 'needed' : undefined}
      phoenix={asksPhoenix}
    />
    <Verdict
      prompt={missing && promptFor(missing)}
      ruling={judge.answer && verdictOf(dispute, judge.answer)}
      onclear={clear}
    />
    <TichuDeck
      chosen={cards[place]}
      elsewhere={places.flatMap((each) => (each === place ? [] : cards[each]))}
      ontap={(card) => move(dispute, place, card)}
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
    .referee > :global(.table) {
      grid-area: table;
    }
    .referee > :global(.asks) {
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
  }
</style>
