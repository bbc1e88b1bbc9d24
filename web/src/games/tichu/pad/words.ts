import { seatName } from '../../../lib/pad/describe';
import { standingOf, type Note, type PadWords, type Table } from '../../../lib/pad/match';
import { t } from '../../../lib/words.svelte';
import { doubleWinner, GRAND_STAKE, type TichuRound } from './scoring';

function callName(stake: number): string {
  return t(stake === GRAND_STAKE ? 'pad-call-grand' : stake ? 'pad-call-tichu' : 'pad-call-none');
}

/** A round's double win and calls. */
function notesOn(table: Table, round: TichuRound): Note[] {
  const winner = doubleWinner(round);
  const calls = [...round.calls.keys()]
    .filter((seat) => round.calls[seat])
    .map((seat) => {
      const made = seat === round.first;
      const params = { name: seatName(table, seat), call: callName(round.calls[seat]) };
      return { team: seat % 2, made, text: t(made ? 'pad-call-made' : 'pad-call-lost', params) };
    });
  return winner === undefined ? calls : [{ team: winner, text: t('pad-double-win') }, ...calls];
}

export const WORDS: PadWords<TichuRound> = {
  notes: notesOn,
  announce: (match, name) => t(standingOf(match).winners.length > 1 ? 'pad-draw' : 'pad-team-wins', { name }),
  markSubject: (table, seat) => t('pad-call-of', { name: seatName(table, Number(seat)) }),
  markValue: (_, stake) => callName(stake ?? 0),
};
