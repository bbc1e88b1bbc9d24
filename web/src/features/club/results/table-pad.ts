// A table's pad. Its id is the table's code, and its origin says whose it is, so a phone that is invited knows too.

import { gameSpec } from '../../../games';
import { sidesOf } from '../../../lib/declaration';
import { newKey } from '../../../lib/log/edits';
import { hasServer } from '../../../lib/network.svelte';
import { attempt, Refused } from '../../../lib/refused';
import { linkForOthers } from '../../../lib/site';
import {
  loadPad,
  originEdit,
  originOf,
  padIds,
  padRules,
  readSetup,
  savePad,
  setBinned,
  type SavedPad,
  type Setup,
} from '../../pad';
import type { Club } from '../club.svelte';
import { copiesOf, findClub, joinClub, joinPath } from '../clubs';
import { withCodes } from '../log/access';
import { idFrom } from '../log/adding';
import type { Table, WithId } from '../log/records';
import { oldPadId } from '../log/version-1';
import { isReadable } from '../log/versions';
import { nameOf } from '../words';

export type PlayedTable = WithId<Table> & { game: string };

/** The table that a pad belongs to, and the id of the pad's match in the club. */
export interface PadTable {
  table: PlayedTable;
  id: string;
}

export const isPlayed = (table: WithId<Table> | undefined): table is PlayedTable => Boolean(table?.game);

export const codeOf = ({ saved }: Club, { id, code }: WithId<Table>) =>
  code ?? (Object.hasOwn(saved.codes ?? {}, id) ? saved.codes?.[id] : undefined);

/** The members' ids by seat. */
export function seatsOf({ game, sides }: PlayedTable): string[] {
  const seats = sidesOf(gameSpec(game), sides.flat().length).flat();
  return seats.map((_, seat) => sides.flat()[seats.indexOf(seat)]);
}

function setupOf({ reading }: Club, table: PlayedTable): Setup {
  const players = seatsOf(table).map((id) => nameOf(reading, id));
  const setup = attempt(() => readSetup(padRules(table.game), { ...table.options, players }));
  // Two phones may have added one name twice.
  return setup instanceof Refused
    ? readSetup(padRules(table.game), {
        players: players.map((name, seat) => `${seat + 1} ${[...name].slice(0, 17).join('')}`),
      })
    : setup;
}

/** What a table's QR code opens: its shared pad, or where there is no server, a new pad with the names filled in. */
export function tableLink(club: Club, table: PlayedTable): Promise<string> {
  const code = club.shared && codeOf(club, table);
  const setup = () => encodeURIComponent(JSON.stringify(setupOf(club, table)));
  return linkForOthers(code ? joinPath(code, `table/${table.id}`) : `/pad/${table.game}?setup=${setup()}`);
}

export const openingId = (table: { id: string }) => idFrom(`table ${table.id}`);

/** Every phone comes to the same pad, even while it is offline. */
export function openTablePad(club: Club, table: PlayedTable): SavedPad {
  const code = codeOf(club, table);
  const isOwn = (pad?: SavedPad) => pad && tableOf(club, pad)?.id === table.id;
  const here = padIds().map(loadPad).find(isOwn);
  if (here) {
    setBinned(here.id, false);
    return here;
  }
  const members = club.saved.links?.members;
  const at = club.reading.latest.get(`table:${table.id}`)?.at ?? Date.now();
  const opening = { id: openingId(table), key: 'setup', value: setupOf(club, table), replaces: [], at };
  const link = { id: club.reading.about.id, table: table.id };
  const origin = code && {
    ...originEdit({ ...link, code, rematch: 0 }),
    id: idFrom(`origin ${table.id}`),
    at,
  };
  return savePad({
    id: code ?? (members ? oldPadId(members, opening.id) : newKey()),
    game: table.game,
    shared: club.shared,
    ...(origin ? { edits: [opening, origin] } : { edits: [opening], club: link }),
  }).pad;
}

/** Undefined unless the pad has the table's own code. A table that has been cleared is still found. */
export function tableOf(club: Club, { edits, game, club: link }: SavedPad): PadTable | undefined {
  const origin = originOf(edits);
  const {
    table: id = '',
    rematch = 0,
    code = '',
  } = { ...(origin ?? link) } as Partial<NonNullable<typeof origin>>;
  if ((origin ?? link)?.id !== club.reading.about.id) return undefined;
  const past = club.edits.filter((edit) => edit.key === `table:${id}` && edit.value && isReadable(edit));
  const versions = past.map(({ value }) => ({ ...(value as Table), id })).reverse();
  const isOwn = !origin || versions.some((it) => it.code === code) || club.saved.codes?.[id] === code;
  const table = [club.reading.tables.get(id), ...versions].find(isPlayed);
  if (!isOwn || table?.game !== game) return undefined;
  const sides = table.sides.map((side) => side.map(club.reading.memberOf));
  return { table: { ...table, sides }, id: rematch ? `${id}.r${rematch}` : id };
}

/** The club of a table's pad. An invited phone joins it by the code. Throws an ApiError. */
export async function clubOfPad(pad: SavedPad): Promise<Club | undefined> {
  const origin = originOf(pad.edits);
  const link = origin ?? pad.club;
  if (!link) return undefined;
  const here = await findClub(copiesOf(link.id), (club) => tableOf(club, pad));
  if (!origin || !hasServer) return here;
  const club = here?.mayEnter
    ? here
    : await joinClub(origin.code).catch((error) => here ?? Promise.reject(error));
  // With the code, the table goes on if this phone's link is replaced.
  if (club.mayEnter && tableOf(club, pad)) club.note(withCodes(club.saved, { [origin.table]: origin.code }));
  return club;
}
