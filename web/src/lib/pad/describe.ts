// A pad in words.

import { notableOptions, sidesOf, teamLetter, type NumberOption } from '../declaration';
import { numeral } from '../numbers';
import { PAD_OPTION_WORDS } from '../option-words';
import { lang, listOf, refusalText, t } from '../words.svelte';
import { standingOf, tableAt, type Match, type PadRules, type Round, type Table } from './match';
import type { Refused } from '../refused';
import type { Action } from './saved';
import { rulesFor, type Setup, type SetupRules } from './setup';

/** What stands in for a name that was not given. */
export function seatLabel({ teams }: Pick<SetupRules, 'teams'>, seat: number): string {
  if (!teams) return t('pad-player-number', { number: seat + 1 });
  return teamLetter(seat % teams) + (Math.floor(seat / teams) + 1);
}

export function seatName({ rules, setup }: Table, seat: number): string {
  return setup.players[seat] || seatLabel(rules, seat);
}

export const teamName = (names: string[]) => names.reduce((one, other) => t('pad-pair', { one, other }));

export function sideNames(table: Table): string[] {
  return sidesOf(table.rules, table.setup.players.length).map((seats, side) => {
    const names = seats.map((seat) => seatName(table, seat));
    if (seats.length === 1) return names[0];
    const isNamed = seats.some((seat) => table.setup.players[seat]);
    return isNamed ? teamName(names) : t('pad-team', { letter: teamLetter(side) });
  });
}

export function roundName(game: string, number: number): string {
  return t(`pad-round-${game}`, { number });
}

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(lang(), { dateStyle: 'medium' });
}

export function timeOf(time: number): string {
  return new Date(time).toLocaleTimeString(lang(), { timeStyle: 'short' });
}

export function describeAction(table: Table, action: Action): string {
  if (action.did === 'mark') {
    const what = table.rules.markSubject(table, action.name);
    return action.more ? t('pad-action-marks', { what, more: action.more }) : what;
  }
  return t(
    `pad-action-${action.did}`,
    'number' in action ? { round: roundName(table.rules.game, action.number) } : {},
  );
}

export function scoreLine(match: Match): string {
  const { totals } = standingOf(match);
  return totals.map(numeral).join(match.rules.teams ? ' : ' : ' · ');
}

export function playersLine(table: Table): string {
  const names = sideNames(table);
  return table.rules.teams === 2 ? t('pad-versus', { one: names[0], other: names[1] }) : names.join(', ');
}

export function describeRound(table: Table, round: Round): string {
  const points = table.rules.points(round, table.setup).map(numeral);
  const notes = (table.rules.notes?.(table, round) ?? []).map(({ text }) => text);
  if (table.rules.teams) return [points.join(' : '), ...notes].join(', ');
  return [...sideNames(table).map((name, seat) => `${name} ${points[seat]}`), ...notes].join(', ');
}

export function describeSetup(game: PadRules, setup: Setup): string {
  const rules = rulesFor(game, setup.players.length);
  const options = notableOptions(rules, setup.players.length, setup).map((option) =>
    PAD_OPTION_WORDS.summary(option, setup[option.name]),
  );
  return [playersLine({ rules, setup }), ...options].filter(Boolean).join(', ');
}

/** Who has won. Empty while the match is open. */
export function announcement(match: Match): string {
  const { winners } = standingOf(match);
  if (!winners.length) return '';
  const names = sideNames(match);
  return match.rules.announce(match, listOf(winners.map((side) => names[side])));
}
/** Sides, the best first. */
export function ranking(places: number[]): number[] {
  return [...places.keys()].sort((a, b) => places[a] - places[b]);
}

export function resultText(match: Match): string {
  const { totals, places } = standingOf(match);
  const names = sideNames(match);
  const rounds = match.rounds.map(
    (round, index) =>
      `${roundName(match.rules.game, index + 1)}: ${describeRound(tableAt(match, index), round)}`,
  );
  const head = [`${t(`ui-${match.rules.game}`)} · ${dayOf(match.started)}`, announcement(match)].filter(
    Boolean,
  );
  const sides = ranking(places).map((side) =>
    t('pad-result-line', { place: places[side], name: names[side], points: numeral(totals[side]) }),
  );
  return [[...head, ...sides], rounds]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trim();
}

export function explainRefused({ code, params, place }: Refused): string {
  // A refusal that is about a seat without a name says the seat's number.
  const isUnnamed = params.name === '' && 'seat' in params;
  const name = isUnnamed ? seatLabel({ teams: null }, Number(params.seat)) : params.name;
  const why =
    code === 'pad_option_range'
      ? PAD_OPTION_WORDS.range(params.option as NumberOption)
      : refusalText({ code, params: { ...params, name } });
  if (!place) return why;
  return t('row' in place ? 'pad-in-row' : place.round ? 'pad-in-round' : 'pad-in-match', { ...place, why });
}
