// A club's questions and their answers, in words.

import { gameSpec, GAMES } from '../../games';
import { t } from '../../lib/words.svelte';
import type { Question } from './log/questions';
import type { ClubReading } from './log/reading';
import { idOf, kindOf, tableIdOf } from './log/records';
import type { About, Member, Result, Season, Table, Tournament } from './log/records';
import { dayName, nameOf, optionsLine, resultLine, sideName, withdrawnName } from './words';

export function questionTitle(reading: ClubReading, { about, key, choices }: Question): string {
  if (about === 'seating') return t('club-ask-seating');
  if (kindOf(key) !== 'result') return t('club-ask-versions');
  const { day, names } = choices.find(Boolean) as Result;
  const table = reading.tables.get(tableIdOf(idOf(key)));
  const match = table ? `${dayName(day)} · ${t('club-table', { number: table.number })}` : dayName(day);
  return t(names ? 'club-ask-players' : `club-ask-result-${about}`, { match });
}

function aboutLine({ name, options, notes }: About): string {
  const rules = GAMES.map((game) => optionsLine(game, gameSpec(game).players.least, options[game] ?? {}));
  return [name, ...rules, notes].filter(Boolean).join(' · ');
}

function memberLine(reading: ClubReading, { name, retired, mergedInto }: Member): string {
  if (mergedInto) return t('club-did-merge', { name, other: nameOf(reading, reading.memberOf(mergedInto)) });
  return retired ? t('club-did-retire', { name }) : name;
}

function seatingLine(reading: ClubReading, tables: Table[]): string {
  const played = tables.filter(({ game }) => game);
  return played.map(({ sides }) => sides.map((ids) => sideName(reading, ids)).join(' : ')).join(' / ');
}

export function choiceWords(
  reading: ClubReading,
  { about, key, choices }: Question,
  choice: unknown,
): string {
  const kind = kindOf(key);
  if (about === 'seating') return seatingLine(reading, choice as Table[]);
  if (kind === 'withdrawn')
    return t(choice ? 'club-has-withdrawn' : 'club-returned', { name: withdrawnName(reading, key) });
  if (!choice)
    return t(about === 'twice' ? 'club-answer-once' : kind === 'result' ? 'club-answer-none' : 'ui-delete');
  if (kind === 'club') return aboutLine(choice as About);
  if (kind === 'member') return memberLine(reading, choice as Member);
  const { name, from, to, turns, entrants, day } = choice as Season & Tournament & Result;
  if (kind === 'season') return `${name} · ${dayName(from)} – ${dayName(to)}`;
  if (kind === 'tournament')
    return t('club-answer-tournament', { name, turns, count: entrants.flat().length });
  const result = resultLine(reading, choice as Result);
  if (about === 'twice') return t('club-answer-twice', { result });
  return choices.some((other) => other && (other as Result).day !== day)
    ? `${result} · ${dayName(day)}`
    : result;
}
