// A club's things in words.

import { gameSpec } from '../../games';
import { notableOptions, type OptionValues } from '../../lib/declaration';
import { numeral } from '../../lib/numbers';
import { TABLE_OPTION_WORDS } from '../../lib/option-words';
import { dayOf, teamName } from '../pad';
import { lang, t } from '../../lib/words.svelte';
import type { ClubReading } from './log/reading';
import type { Day, Member, Result, WithId } from './log/records';

export const nameOf = ({ members }: ClubReading, id: string) => members.get(id)?.name ?? '?';

export const sideName = (reading: ClubReading, ids: string[]) =>
  teamName(ids.map((id) => nameOf(reading, id)));

export const dayName = (day: Day | null) =>
  day ? dayOf(new Date(`${day}T12:00`).getTime()) : t('club-no-day');

export function resultLine(
  reading: ClubReading,
  { sides, scores, names }: Pick<Result, 'sides' | 'scores' | 'names'>,
): string {
  return (names?.map(teamName) ?? sides.map((ids) => sideName(reading, ids.map(reading.memberOf))))
    .map((name, side) => `${name} ${numeral(scores[side])}`)
    .join(sides.length > 2 ? ', ' : ' : ');
}

/** The entrant whom a `withdrawn:` key is about. */
export function withdrawnName(reading: ClubReading, key: string): string {
  const [, tournament, entry] = key.split(':');
  return sideName(
    reading,
    reading.tournaments.find(({ id }) => id === tournament)?.entrants[Number(entry)] ?? [''],
  );
}

export function optionsLine(game: string, players: number, values: OptionValues): string {
  return notableOptions(gameSpec(game), players, values)
    .map((option) => TABLE_OPTION_WORDS.summary(option, values[option.name] ?? option.default))
    .join(' · ');
}

export function byName({ members }: ClubReading): WithId<Member>[] {
  const { compare } = new Intl.Collator(lang(), { numeric: true });
  return [...members.values()].sort((a, b) => compare(a.name, b.name));
}
