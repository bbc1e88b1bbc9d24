import { refusalText, t } from '../../../lib/words.svelte';
import { tichuFace } from '../cards/notation';
import type { Ahead } from './ahead.svelte';
import type { Draft } from './draft.svelte';
import { PLACES, type Seating } from './seating';
import { capitalised, combinationName, describe, sentence } from './sentences';
import type { TichuPreview } from './types';

/** The line above the hand: what to do, what the selection is, or why it will not do. */
export interface Verdict {
  text: string;
  tone: 'calm' | 'turn' | 'good' | 'bad';
}

function onSelection(
  { combination, readings, refusal }: TichuPreview,
  table: Seating,
  ahead: Ahead,
): Verdict {
  const top = table.view.trick.at(-1)?.combination;
  if (readings.length > 1) {
    const [high, low] = readings.map(combinationName);
    return { text: sentence('tichu-two-readings', { high, low }), tone: 'good' };
  }
  if (readings.length === 1) {
    const play = combinationName(readings[0]);
    const text = top ? sentence('tichu-beats', { play, top: combinationName(top) }) : capitalised(play);
    return { text, tone: 'good' };
  }
  const name = combination && capitalised(combinationName(combination));
  if (ahead.whyNotPlay) return { text: `${name}: ${refusalText(ahead.whyNotPlay)}`, tone: 'calm' };
  if (!table.myTurn && name && combination.kind !== 'bomb') {
    return { text: `${name} · ${waiting(table)}`, tone: 'calm' };
  }
  const reason = refusal ? refusalText(refusal) : '';
  return { text: name ? `${name}: ${reason}` : reason, tone: 'calm' };
}

function waiting(table: Seating): string {
  const { phase, waiting: seats, counts } = table.view;
  if (phase === 'over') return t('tichu-match-over');
  if (phase === 'deal') return t('tichu-next-deal');
  const { alone, countdown } = table.driver;
  if (phase === 'collect') {
    const open = alone ? countdown : counts.some((count) => count >= 4);
    return t(open ? 'tichu-bomb-window' : 'tichu-all-passed');
  }
  if (alone?.passing || (alone && !alone.watched && table.view.passed.includes(table.near)))
    return t('tichu-you-passed');
  return t('table-waiting-for', { names: table.names(seats) });
}

function exchangePrompt(table: Seating, draft: Draft): string {
  if (draft.selected.length) return t('tichu-exchange-whom');
  if (draft.target !== undefined) return t('tichu-exchange-which', { name: table.name(draft.target) });
  const ready = PLACES.every((place) => draft.placed[table.seatAt(place)]);
  return t(ready ? 'tichu-exchange-ready' : 'tichu-exchange-prompt');
}

function prompt(table: Seating, draft: Draft): string {
  const { phase, trick, wish, hand } = table.view;
  if (phase === 'grand') return t('tichu-grand-prompt');
  if (phase === 'exchange') return exchangePrompt(table, draft);
  if (phase === 'gift') return t('tichu-gift-prompt');
  const top = trick.at(-1)?.combination;
  if (top && table.choices?.why_no_pass && wish) return t('tichu-must-meet-wish', { rank: wish });
  if (!top && wish && hand.some((card) => tichuFace(card).rank === wish))
    return t('tichu-lead-with-wish', { rank: wish });
  if (!top) return t('tichu-lead-prompt');
  if (!table.choices?.plays.length) return t('tichu-cannot-beat');
  if (trick.at(-1)?.seat === table.seatAt('across')) return t('tichu-partner-on-top');
  return t('tichu-follow-prompt', { top: combinationName(top) });
}

/** What an example's last move did. It names no points, which come later and depend on the house rules. */
function lastMove(table: Seating): string {
  const told = table.driver.frame.events.flatMap((event) => {
    if (event.kind === 'collected') {
      const names = { name: table.name(event.seat), to: table.name(event.to) };
      return sentence(event.to === event.seat ? 'tichu-took-trick' : 'tichu-handed-trick', names);
    }
    return ['played', 'passed', 'called', 'went_out'].includes(event.kind) ? describe(event, table) : [];
  });
  return told.join(' ');
}

export function verdict(table: Seating, draft: Draft, ahead: Ahead): Verdict {
  if (table.driver.isExample) return { text: lastMove(table), tone: 'calm' };
  const { refusal, preview } = draft;
  if (refusal) return { text: typeof refusal === 'string' ? refusal : refusalText(refusal), tone: 'bad' };
  if (draft.outbox.waiting) return { text: draft.outbox.waiting, tone: 'turn' };
  if (table.view.phase === 'gift' && table.myTurn)
    return { text: table.driver.prompt ?? prompt(table, draft), tone: 'turn' };
  if (ahead.playing && preview?.combination) {
    return {
      text: sentence('tichu-ahead-play', { play: combinationName(preview.combination) }),
      tone: 'good',
    };
  }
  if (ahead.passing) return { text: t('tichu-ahead-pass'), tone: 'calm' };
  if (preview && ['play', 'collect'].includes(table.view.phase)) return onSelection(preview, table, ahead);
  const text = table.driver.prompt ?? (table.myTurn ? prompt(table, draft) : waiting(table));
  return { text, tone: table.myTurn ? 'turn' : 'calm' };
}
