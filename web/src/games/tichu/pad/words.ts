import { seatName } from '../../../lib/pad/describe';
import { standingOf, type Note, type PadWords, type Table } from '../../../lib/pad/match';
import { t } from '../../../lib/words.svelte';
import { byHands, isThree, seatOf } from './hands';
import { doubleWinName, doubleWinner, GRAND_STAKE, type AnyRound } from './scoring';

function callName(stake: number): string {
  return t(stake === GRAND_STAKE ? 'pad-call-grand' : stake ? 'pad-call-tichu' : 'pad-call-none');
}

/** A round's dealer if it had a dummy, its double win and its calls. */
function notesOn(table: Table, round: AnyRound): Note[] {
  const hands = byHands(table, round.dealer);
  const sideOf = (hand: number) => (isThree(table.setup) ? seatOf(hand, round.dealer) : hand % 2);
  const dealer = isThree(table.setup) ? [{ team: sideOf(0), text: t('pad-dealer') }] : [];
  if ('score' in round) return dealer;
  const winner = doubleWinner(round);
  const calls = [...round.calls.keys()]
    .filter((seat) => round.calls[seat])
    .map((seat) => {
      const made = seat === round.first;
      const params = { name: seatName(hands, seat), call: callName(round.calls[seat]) };
      return { team: sideOf(seat), made, text: t(made ? 'pad-call-made' : 'pad-call-lost', params) };
    });
  return [
    ...dealer,
    ...(winner === undefined ? [] : [{ team: sideOf(winner), text: t(doubleWinName(table.setup)) }]),
    ...calls,
  ];
}

export const WORDS: PadWords<AnyRound> = {
  notes: notesOn,
  announce: (match, name) => t(standingOf(match).winners.length > 1 ? 'pad-draw' : 'pad-team-wins', { name }),
  markSubject(table, name) {
    if (name === 'dealer') return t('pad-dealer');
    return t('pad-call-of', {
      name: isThree(table.setup) ? t(`pad-hand-${name}`) : seatName(table, Number(name)),
    });
  },
  markValue: (table, value, name) => (name === 'dealer' ? seatName(table, value ?? 0) : callName(value ?? 0)),
};
