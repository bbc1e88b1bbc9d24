<!-- @component What each card of a real hand would take. The line follows the cards that are played onto it. -->
<script lang="ts">
  import type { Asked } from '../../../lib/position';
  import { realHand } from '../../../lib/real-hand.svelte';
  import { ruling, type Answer } from '../../../lib/ruling.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import HandActions from '../../../ui/HandActions.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import Deck from './Deck.svelte';
  import HeldCards from './HeldCards.svelte';
  import Line from './Line.svelte';
  import { takenBy, toggled, type Turn } from './turn';

  /** `other` is the card that another player has played. */
  type Place = 'hand' | 'line' | 'other';

  const FULL_HAND = 5;

  let { adviceFor }: { adviceFor: (asked: Asked) => string } = $props();

  const { kept, undoably, renew } = realHand(
    () => ({ hand: [] as string[], line: [] as string[], chosen: '', filling: 'hand' as Place | null }),
    ({ hand, line }) => hand.length > 0 && line.length > 0,
  );
  const held = $derived(kept.value);
  const { hand, line } = $derived(held);
  const filling = $derived(held.filling ?? (!hand.length ? 'hand' : !line.length ? 'line' : null));
  // Back leaves another player's card behind.
  const chosen = $derived(filling === 'other' || hand.includes(held.chosen) ? held.chosen : '');

  const judge = ruling<Answer & { plays?: Turn[] }>(() => {
    const holding = filling === 'other' ? chosen : hand.join(' ');
    return holding && line.length ? { game: 'parade', line: line.join(' '), holding } : undefined;
  });
  const turnOf = (card: string) => judge.answer?.plays?.find((each) => each.card === card);
  const turn = $derived(turnOf(chosen));
  const { error, message = '' } = $derived(turn ?? judge.answer ?? {});

  const position = $derived({ hand: hand.join(' '), line: line.join(' ') });

  const choose = (card: string) => (held.chosen = card === chosen ? '' : card);

  function fill(place: Place | null) {
    held.chosen = '';
    held.filling = place;
  }

  function tapIn(place: Place, card: string) {
    if (place === 'other') {
      if ([...hand, ...line].includes(card))
        toast(t('hand-already-laid', { card: cardName(card) }), { tone: 'bad' });
      else choose(card);
    } else if (place === 'hand' && hand.length === FULL_HAND && !hand.includes(card)) {
      toast(t('hand-only-five'), { tone: 'bad' });
    } else {
      const other = place === 'hand' ? 'line' : 'hand';
      fill(place);
      held[place] = toggled(held[place], card);
      held[other] = held[other].filter((each) => each !== card);
    }
  }

  function lay() {
    if (!turn) return toast(t('referee-thinking'));
    const [card, taken] = [chosen, takenBy(turn)];
    undoably(t('hand-laid', { card: cardName(card), count: taken.length }), () => {
      fill(filling ?? 'hand');
      held.line = [...line.filter((each) => !taken.includes(each)), card];
      held.hand = hand.filter((each) => each !== card);
    });
  }
</script>

<div class={['hand', { filling }]}>
  {#if filling}
    <Deck
      chosen={filling === 'other' ? [chosen] : held[filling]}
      elsewhere={{ hand: line, line: hand, other: [...hand, ...line] }[filling]}
      ontap={(card) => tapIn(filling, card)}
    />
    <div class="step">
      <p role="status">{error ?? t(`hand-fill-parade-${filling}`, { count: hand.length })}</p>
      {#if filling === 'other' && chosen}
        <Button variant="primary" data-testid="lay" onclick={lay}>{t('hand-lay')}</Button>
      {:else}
        <Button
          variant="primary"
          disabled={filling !== 'other' && !held[filling].length}
          data-testid="done"
          onclick={() => fill(null)}
        >
          {t('hand-done')}
        </Button>
      {/if}
    </div>
    {#if filling === 'other'}
      <Line title={t('hand-line')} {line} played={chosen} {turn} />
    {:else}
      <Line
        title={t(filling === 'hand' ? 'referee-place-hand' : 'hand-line')}
        line={held[filling]}
        onremove={(card) => tapIn(filling, card)}
      />
    {/if}
  {:else}
    <div class="changes">
      <Button icon="edit" data-testid="edit-line" onclick={() => fill('line')}>{t('hand-edit-line')}</Button>
      <Button icon="plus" data-testid="other-card" onclick={() => fill('other')}>{t('hand-other')}</Button>
    </div>
    <Line title={t('hand-line')} {line} played={chosen} {turn} />
    <Verdict ruling={judge.answer && { tone: error ? 'no' : 'plain', text: error ?? message }} />
    <HeldCards {hand} {turnOf} lifted={chosen} ontap={choose} />
    <HandActions
      advice={adviceFor(position)}
      canPlay={!!chosen}
      onrenew={renew}
      onedit={() => fill('hand')}
      onplayed={lay}
    />
  {/if}
</div>

<style>
  .hand {
    --card-w: 46px;
    --gap: 6px;
    display: grid;
    flex: 1 0 28rem;
    grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    gap: var(--gap);
    margin-block: -8px -16px;
    font-size: var(--text-s);
    contain: size;
  }
  .filling {
    grid-template-rows: auto auto minmax(0, 1fr);
  }
  .hand > :global(.line) {
    overflow-y: auto;
  }
  .step,
  .changes {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  .step {
    min-height: 60px;
    font-weight: 600;
    line-height: 1.3;
  }
  .step p,
  .changes > :global(.button) {
    flex: 1 1 auto;
  }
  .step > :global(.button) {
    flex: none;
  }
  /* A phone on its side: the line stands beside the hand. */
  @media (min-width: 700px) and (max-height: 480px) {
    .hand {
      --card-w: 34px;
      flex-basis: 17rem;
      grid-template: 'changes .' auto 'line .' minmax(0, 1fr) 'line .' auto / 1fr 1fr;
    }
    .filling {
      grid-template: 'deck deck' auto 'line .' minmax(0, 1fr) / 1fr 1fr;
    }
    .hand > :global(.deck) {
      grid-area: deck;
    }
    .hand > :global(.line) {
      grid-area: line;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .hand {
      --card-w: min(80px, 7vw);
      --gap: var(--space-3);
      margin-block: 0;
      font-size: var(--text-m);
    }
  }
</style>
