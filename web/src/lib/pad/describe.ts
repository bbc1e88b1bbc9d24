// A pad in words.

import type { Game } from '../route';
import { lang, listOf, refusalText, t } from '../words.svelte';
import { SCORING, standingOf, type Match, type Round } from './match';
import { cardCounts, type ParadeRound } from '../../games/parade/pad/scoring';
import type { Refused } from './refused';
import type { Setup } from './setup';
import { doubleWinner, GRAND_STAKE, TEAMS, type TichuRound } from '../../games/tichu/pad/scoring';

export type Table = Pick<Match, 'game' | 'setup'>;

/** A Tichu team is A or B. */
export const teamLetter = (team: number) => 'AB'[team];

/** What stands in for a name that was not given. */
export function seatLabel(game: Game, seat: number): string {
  if (game === 'parade') return t('pad-player-number', { number: seat + 1 });
  return teamLetter(seat % 2) + (TEAMS[seat % 2].indexOf(seat) + 1);
}

export function seatName({ game, setup }: Table, seat: number): string {
  return setup.players[seat] || seatLabel(game, seat);
}

export function sideNames(table: Table): string[] {
  return SCORING[table.game].sides(table.setup).map((seats, side) => {
    const names = seats.map((seat) => seatName(table, seat));
    if (seats.length === 1) return names[0];
    const isNamed = seats.some((seat) => table.setup.players[seat]);
    return isNamed
      ? t('pad-pair', { one: names[0], other: names[1] })
      : t('pad-team', { letter: teamLetter(side) });
  });
}

export function callName(stake: number): string {
  return t(stake === GRAND_STAKE ? 'pad-call-grand' : stake ? 'pad-call-tichu' : 'pad-call-none');
}

export function figure(points: number): string {
  return String(points).replace('-', '−');
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : figure(points);
}

export function roundName(game: Game, number: number): string {
  return t(`pad-round-${game}`, { number });
}

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(lang(), { dateStyle: 'medium' });
}

export function scoreLine(match: Match): string {
  const { totals } = standingOf(match);
  return totals.map(figure).join(match.game === 'tichu' ? ' : ' : ' · ');
}

export function playersLine(table: Table): string {
  const names = sideNames(table);
  return table.game === 'tichu' ? t('pad-versus', { one: names[0], other: names[1] }) : names.join(', ');
}

export interface Note {
  team: number;
  text: string;
  /** For a call. */
  made?: boolean;
}

/** A Tichu round's double win and calls. */
export function notesOn(table: Table, round: TichuRound): Note[] {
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

export function describeRound(table: Table, round: Round): string {
  const points = SCORING[table.game].points(round, table.setup).map(figure);
  if ('calls' in round)
    return [points.join(' : '), ...notesOn(table, round).map(({ text }) => text)].join(', ');
  return sideNames(table)
    .map((name, seat) => `${name} ${points[seat]}`)
    .join(', ');
}

export function describeSetup(game: Game, setup: Setup): string {
  const lead = setup.two_player_lead ? 'pad-lead-on' : 'pad-lead-off';
  const option =
    game === 'tichu' ? t('pad-to-target', { target: setup.target }) : setup.players.length === 2 && t(lead);
  return [playersLine({ game, setup }), option].filter(Boolean).join(', ');
}

/** Who has won, and on Parade's tie-break, why. Empty while the match is open. */
export function announcement(match: Match): string {
  const { winners, totals, places } = standingOf(match);
  if (!winners.length) return '';
  const names = sideNames(match);
  const name = listOf(winners.map((side) => names[side]));
  if (match.game === 'tichu') return t('pad-team-wins', { name });
  if (winners.length > 1) return t('pad-share-win', { name });

  const [winner] = winners;
  const wins = t(match.rounds.length > 1 ? 'pad-leads-overall' : 'pad-player-wins', { name });
  const level = [...totals.keys()].filter((seat) => places[seat] > 1 && totals[seat] === totals[winner]);
  if (!level.length) return wins;
  const cards = cardCounts(match.rounds as ParadeRound[], totals.length);
  const others = Math.min(...level.map((seat) => cards[seat]));
  return `${wins} ${t('pad-tie-break', { cards: cards[winner], others })}`;
}

/** Sides, the best first. */
export function ranking(places: number[]): number[] {
  return [...places.keys()].sort((a, b) => places[a] - places[b]);
}

export function resultText(match: Match): string {
  const { totals, places } = standingOf(match);
  const names = sideNames(match);
  const rounds = match.rounds.map(
    (round, index) => `${roundName(match.game, index + 1)}: ${describeRound(match, round)}`,
  );
  const head = [`${t(`ui-${match.game}`)} · ${dayOf(match.started)}`, announcement(match)].filter(Boolean);
  const sides = ranking(places).map((side) =>
    t('pad-result-line', { place: places[side], name: names[side], points: figure(totals[side]) }),
  );
  return [[...head, ...sides], rounds]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trim();
}

export function explainRefused({ code, params, place }: Refused): string {
  const name =
    code === 'pad_too_few_cards' ? params.name || seatLabel('parade', Number(params.seat)) : params.name;
  const why = refusalText({ code, params: { ...params, name } });
  if (!place) return why;
  return t('row' in place ? 'pad-in-row' : place.round ? 'pad-in-round' : 'pad-in-match', { ...place, why });
}
