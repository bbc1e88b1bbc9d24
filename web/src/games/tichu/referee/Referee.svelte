<script lang="ts">
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling, type Answer } from '../../../lib/ruling.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import { rankMark, tichuFace } from '../cards/notation';
  import TichuCard from '../cards/TichuCard.svelte';
  import TichuDeck from './Deck.svelte';
  import {
    FULL_HAND,
    inOrder,
    lacking,
    PLACES,
    questionOf,
    RANKS,
    type Dispute,
    type Place,
    type Topic,
  } from './dispute';

  interface TichuAnswer extends Answer {
    legal?: boolean;
    meets_wish?: string;
  }

  const blank = (topic: Topic): Dispute => ({
    topic,
    cards: { top: [], play: [], hand: [] },
    wish: '',
    phoenix: '',
  });

  const asked = halfDone('dispute', () => ({ dispute: blank('combination'), place: 'play' as Place }));
  const { dispute, place } = $derived(asked.value);

  const { topic, cards } = $derived(dispute);
  const places: Place[] = $derived(PLACES[topic]);
  const missing = $derived(lacking(dispute));
  const judge = ruling<TichuAnswer>(() => (missing ? undefined : questionOf(dispute)));

  function begin(next: Topic) {
    asked.value = { dispute: blank(next), place: next === 'wish' ? 'hand' : PLACES[next][0] };
  }

  function tap(card: string) {
    const wasHere = cards[place].includes(card);
    if (!wasHere && cards[place].length === FULL_HAND) return toast(t('referee-too-many'), { tone: 'bad' });
    for (const each of places) cards[each] = cards[each].filter((other) => other !== card);
    if (!wasHere) cards[place] = inOrder([...cards[place], card]);
  }

  function verdictOf({ error, reason, legal, message = '', meets_wish: meeting }: TichuAnswer) {
    if (error)
      return { tone: 'no', text: reason === 'impossible_trick' ? t('referee-bad-top') : error } as const;
    if (topic !== 'wish')
      return {
        tone: legal ? 'yes' : 'no',
        text: legal ? message : t('referee-no', { why: message }),
      } as const;
    const { rank } = tichuFace(dispute.wish);
    if (meeting) {
      const example = inOrder(meeting.split(' ')).map(cardName).join(', ');
      return { tone: 'plain', text: t('referee-wish-binds', { rank, example }) } as const;
    }
    return {
      tone: 'plain',
      text: t(legal ? 'referee-wish-free' : 'referee-wish-free-lead', { rank }),
    } as const;
  }
</script>

{#snippet ranks()}
  {#each RANKS as rank (rank)}<option value={rank}>{rankMark(tichuFace(rank).rank ?? 0)}</option>{/each}
{/snippet}

<div class="referee">
  <Segments
    value={topic}
    options={(Object.keys(PLACES) as Topic[]).map((value) => ({ value, label: t(`referee-topic-${value}`) }))}
    label={t('referee-question')}
    onchange={begin}
  />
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
  {#if topic === 'wish'}
    <label>
      {t('referee-wish')}
      <select bind:value={dispute.wish}>
        <option value="">{t('referee-choose')}</option>{@render ranks()}
      </select>
    </label>
  {/if}
  {#if cards.top.includes('phoenix')}
    {const role = $derived(cards.top.length === 1 ? 'alone' : 'joined')}
    <label>
      {t(`referee-phoenix-${role}`)}
      <select bind:value={dispute.phoenix}>
        <option value="">{t(`referee-phoenix-${role}-unsaid`)}</option>{@render ranks()}
      </select>
    </label>
  {/if}
  <Verdict
    prompt={missing &&
      t(topic === 'beats' && missing !== place ? `referee-turn-to-${missing}` : `referee-give-${missing}`)}
    ruling={judge.answer && verdictOf(judge.answer)}
    onclear={() => begin(topic)}
  />
  <TichuDeck
    chosen={cards[place]}
    elsewhere={places.flatMap((each) => (each === place ? [] : cards[each]))}
    ontap={tap}
  />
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
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    font-weight: 700;
  }
  select {
    flex: none;
    width: 9rem;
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
