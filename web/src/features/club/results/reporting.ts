// A table's pad, and how its score reaches the club.

import { gameSpec } from '../../../games';
import { sidesOf } from '../../../lib/declaration';
import { byTime, type Edit } from '../../../lib/pad/log';
import { standingOf, type Match } from '../../../lib/pad/match';
import { attempt, Refused } from '../../../lib/pad/refused';
import {
  loadPad,
  newPadId,
  padIds,
  removePad,
  savePad,
  setBinned,
  type SavedPad,
} from '../../../lib/pad/saved';
import { readSetup, type Setup } from '../../../lib/pad/setup';
import { same, tidy } from '../../../lib/pad/values';
import { padRules } from '../../pad/rules';
import type { Club } from '../club.svelte';
import { idFrom } from '../log/adding';
import { knownNames } from '../log/edits';
import type { Table, WithId } from '../log/records';
import { nameOf } from '../words';
import { nthId, scoresOf } from './finished';

export type PlayedTable = WithId<Table> & { game: string };

export const isPlayed = (table: WithId<Table> | undefined): table is PlayedTable => Boolean(table?.game);

/** The members' ids by seat. */
function seatsOf({ game, sides }: PlayedTable): string[] {
  const seats = sidesOf(gameSpec(game), sides.flat().length).flat();
  return seats.map((_, seat) => sides.flat()[seats.indexOf(seat)]);
}

export function setupOf({ reading }: Club, table: PlayedTable): Setup {
  const players = seatsOf(table).map((id) => nameOf(reading, id));
  const setup = attempt(() => readSetup(padRules(table.game), { ...table.options, players }));
  // Two phones may have added one name twice.
  return setup instanceof Refused
    ? readSetup(padRules(table.game), {
        players: players.map((name, seat) => `${seat + 1} ${[...name].slice(0, 17).join('')}`),
      })
    : setup;
}

const openingId = (table: { id: string }) => idFrom(`table ${table.id}`);

/** Every phone that may enter results comes to the same pad, even while it is offline. */
export function openTablePad(club: Club, table: PlayedTable): SavedPad {
  const secret = club.shared && club.saved.pads;
  const sharedId =
    secret &&
    (BigInt(`0x${secret}`) ^ BigInt(`0x${openingId(table)}`)).toString(16).padStart(secret.length, '0');
  const here = padIds()
    .map(loadPad)
    .find((pad) => pad?.club?.id === club.id && pad.club.table === table.id);
  if (here && (here.shared || here.ended || !sharedId)) {
    setBinned(here.id, false);
    return here;
  }
  const at = club.reading.latest.get(`table:${table.id}`)?.at ?? Date.now();
  const opening: Edit = { id: openingId(table), key: 'setup', value: setupOf(club, table), replaces: [], at };
  // A pad that was begun before the club was shared joins the shared one.
  if (here) removePad(here.id);
  return savePad({
    id: sharedId || newPadId(),
    game: table.game,
    shared: Boolean(sharedId),
    club: { id: club.id, table: table.id },
    edits: here?.edits ?? [opening],
  }).pad;
}

/** For each of the table's sides, its seats on the pad. Undefined if other people, or other teams, are on the pad. */
function seatsOnPad(
  club: Club,
  table: PlayedTable,
  { edits }: SavedPad,
  match: Match,
): number[][] | undefined {
  const { players: first = [] } = (edits.find(({ id }) => id === openingId(table))?.value ??
    {}) as Partial<Setup>;
  const known = new Map([
    ...knownNames(club.reading),
    ...first.map((name, seat) => [tidy(name), seatsOf(table)[seat]] as const),
  ]);
  const ids = match.setup.players.map((name) => known.get(tidy(name)));
  const seats = table.sides.map((side) => side.map((id) => ids.indexOf(id)));
  const asSets = (sides: number[][]) => sides.map((side) => [...side].sort().join()).sort();
  return same(asSets(seats), asSets(standingOf(match).sides)) ? seats : undefined;
}

/**
 * The edits that tell the club what a table's pad says. Phones with the same pad make the very same edits,
 * and those of a pad that knows more count over the others. Undefined if the pad is not, or no longer, a table's.
 */
export function reportOf(club: Club, pad: SavedPad, match: Match): Edit[] | undefined {
  const table = club.reading.tables.get(pad.club?.id === club.id ? pad.club.table : '');
  const seats = isPlayed(table) && seatsOnPad(club, table, pad, match);
  if (!seats) return undefined;
  // While the pad has a question open, its score is not the result.
  const scores = scoresOf(match, seats).map((score) => (match.question ? { ...score, live: true } : score));
  const at = [...pad.edits].sort(byTime)[pad.edits.length - 1].at + pad.edits.length;
  const edits: Edit[] = [];
  const keyAt = (index: number) => `entered:${nthId(table.id, index)}`;
  for (let index = 0; index < scores.length || club.reading.latest.has(keyAt(index)); index++) {
    const { game, day, sides } = table;
    const value = JSON.parse(
      JSON.stringify(scores[index] ? { ...(index > 0 && { game, day, sides }), ...scores[index] } : null),
    );
    const now = club.reading.latest.get(keyAt(index));
    const edit = {
      id: idFrom(JSON.stringify([keyAt(index), at, value])),
      key: keyAt(index),
      value,
      replaces: [],
      at,
    };
    // An empty pad has nothing to take back, and must not undo a score that was entered by hand.
    if (pad.edits.length > 1 && (!now || (now.at < at && !same(now.value, value)))) edits.push(edit);
  }
  return edits;
}
