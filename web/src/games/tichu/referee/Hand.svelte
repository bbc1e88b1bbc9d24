<!-- @component What a real hand can play. Cards are tapped into the hand or onto the table, and then its plays show. -->
<script lang="ts">
  import type { Asked } from '../../../lib/position';
  import { realHand } from '../../../lib/real-hand.svelte';
  import { ruling } from '../../../lib/ruling.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import HandActions from '../../../ui/HandActions.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import Asks from './Asks.svelte';
  import Deck from './Deck.svelte';
  import {
    blank,
    FULL_HAND,
    isPhoenixUnsaid,
    move,
    phoenixChoices,
    phoenixRole,
    positionOf,
    trickOf,
    verdictOf,
    type Place,
    type TichuAnswer,
  } from './dispute';
  import HeldCards from './HeldCards.svelte';
  import Places from './Places.svelte';
  import type { ListedPlay, Listing } from './plays';
  import Plays from './Plays.svelte';

  let { adviceFor }: { adviceFor: (asked: Asked) => string } = $props();

  const { kept, undoably, renew } = realHand(
    () => ({ dispute: blank('beats'), filling: 'hand' as Place | null }),
    ({ dispute }) => dispute.cards.hand.length > 0,
  );
  const { dispute } = $derived(kept.value);
  const { hand, top, play } = $derived(dispute.cards);
  const filling = $derived(kept.value.filling ?? (hand.length ? null : 'hand'));

  const table = $derived({ game: 'tichu', trick: trickOf(dispute), wish: dispute.wish });
  const isKnown = $derived(hand.length > 0 && !isPhoenixUnsaid(dispute));
  const listing = ruling<Listing>(() => (isKnown ? { ...table, holding: hand.join(' ') } : undefined));
  const judge = ruling<TichuAnswer>(() =>
    isKnown && play.length ? { ...table, hand: hand.join(' '), play: play.join(' ') } : undefined,
  );

  const position = $derived({ ...positionOf(dispute), phase: hand.length < FULL_HAND ? 'play' : undefined });

  const verdict = $derived.by(() => {
    const answer = play.length ? judge.answer : listing.answer;
    if (!answer) return undefined;
    if (play.length || answer.error) return verdictOf(dispute, answer);
    return { tone: listing.answer?.plays?.length ? 'plain' : 'no', text: answer.message ?? '' } as const;
  });

  /** A wish that the play on the table has met is over, whatever is played next. */
  function endMetWish() {
    if (listing.answer?.wish === null) dispute.wish = '';
  }

  function fill(place: Place | null) {
    if (place === 'top' && !filling) endMetWish();
    dispute.cards.play = [];
    kept.value.filling = place;
  }

  function tapIn(place: Place, card: string) {
    if (place === 'top' && hand.includes(card)) return toast(t('hand-is-held'));
    fill(place);
    move(dispute, place, card);
  }

  function isChosen({ cards }: ListedPlay): boolean {
    return cards.length === play.length && cards.every((card) => play.includes(card));
  }

  function clearTable() {
    dispute.cards.top = [];
    dispute.phoenix = '';
  }

  function takeOut() {
    undoably(t('hand-played-out', { count: play.length }), () => {
      if (play.some((card) => card[0] === dispute.wish)) dispute.wish = '';
      endMetWish();
      clearTable();
      dispute.cards = { top: [], play: [], hand: hand.filter((card) => !play.includes(card)) };
    });
  }
</script>

{#if filling}
  <div class="hand filling">
    <Places
      cards={dispute.cards}
      places={[filling]}
      {filling}
      empty={() => t('referee-tap-below')}
      onchoose={fill}
    />
    <div class="step">
      <p role="status">{t(`hand-fill-${filling}`, { count: dispute.cards[filling].length })}</p>
      {#if filling === 'top'}
        <Button icon="trash" label={t('hand-clear-table')} data-testid="clear-table" onclick={clearTable} />
      {/if}
      <Button variant="primary" disabled={!hand.length} data-testid="done" onclick={() => fill(null)}>
        {t('hand-done')}
      </Button>
    </div>
    <Deck
      chosen={dispute.cards[filling]}
      elsewhere={filling === 'top' ? hand : top}
      ontap={(card) => tapIn(filling, card)}
    />
  </div>
{:else}
  <div class="hand">
    <div class="lying">
      <Places cards={dispute.cards} places={['top']} empty={() => t('hand-tap-table')} onchoose={fill} />
      <Asks bind:dispute={kept.value.dispute} wish="optional" phoenix={phoenixChoices(top).length > 0} />
    </div>
    <Verdict
      prompt={isKnown ? undefined : t(`referee-give-phoenix-${phoenixRole(dispute)}`)}
      ruling={verdict}
    />
    <Plays
      plays={listing.answer?.plays ?? []}
      {isChosen}
      onchoose={(chosen) => (dispute.cards.play = isChosen(chosen) ? [] : [...chosen.cards])}
    />
    <HeldCards {hand} lifted={play} ontap={(card) => move(dispute, 'play', card)} />
    <HandActions
      advice={adviceFor(position)}
      canPlay={play.length > 0}
      onrenew={renew}
      onedit={() => fill('hand')}
      onplayed={takeOut}
    />
  </div>
{/if}

<style>
  .hand {
    --card-w: 32px;
    --verdict-height: 56px;
    display: grid;
    flex: 1 0 28rem;
    grid-template: auto auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 6px;
    min-height: 0;
    margin-block: -8px -16px;
    font-size: var(--text-s);
    contain: size;
  }
  .filling {
    --card-w: 44px;
    flex: none;
    grid-template-rows: none;
    contain: none;
  }
  .lying,
  .step {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .lying > :global(.table),
  .step p {
    flex: 1;
    min-width: 0;
  }
  .step {
    min-height: 60px;
    font-weight: 600;
    line-height: 1.3;
  }
  .lying :global(.asks label) {
    flex-direction: column;
    justify-content: end;
    max-width: 6.5rem;
    text-align: center;
  }
  .lying :global(.asks select) {
    width: 5.75rem;
  }
  /* A phone on its side: the plays stand beside the table and the hand. */
  @media (min-width: 700px) and (max-height: 480px) {
    .hand {
      --card-w: 27px;
      flex-basis: 17rem;
      grid-template: 'lying verdict' auto 'held plays' minmax(0, 1fr) 'actions plays' auto / 1fr 1fr;
    }
    .hand > :global(.plays) {
      grid-area: plays;
    }
    .filling {
      flex: none;
      grid-template: auto auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .filling > :global(.deck) {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .hand {
      --card-w: 56px;
      gap: var(--space-3);
      margin-block: 0;
      font-size: var(--text-m);
    }
  }
</style>
