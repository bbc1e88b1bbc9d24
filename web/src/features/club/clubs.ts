// Opening, starting and joining the clubs of this browser. Each is open at most once in a tab.

import { ApiError } from '../../lib/api';
import { isKey, newKey, type Edit } from '../../lib/log/edits';
import { ask } from '../../lib/log/sync.svelte';
import { Club } from './club.svelte';
import { hasWholeLog, keysOf, withCodes, withLinks, type ClubNews } from './log/access';
import { forgetEdits, loadEdits, saveEdits } from './log/database';
import { editsFor, newAbout } from './log/edits';
import { readClub, type ClubReading } from './log/reading';
import type { Table } from './log/records';
import { forgetClub, ROLES, saveClub, savedClub, savedClubs, type SavedClub } from './log/saved';

const open = new Map<string, Promise<Club>>();

export const clubPath = (id: string, page = '') => `/club/${id}${page && `/${page}`}`;

/** `to` is the page of the club that it opens. */
export const joinPath = (key: string, to = '') => `/clubs/join/${key}${to && `?to=${to}`}`;

async function load(id: string): Promise<Club> {
  const saved = savedClub(id);
  const edits = saved ? await loadEdits(id).catch(() => []) : [];
  const reading = readClub(edits);
  if (!saved || !reading) throw new ApiError('club_not_here');
  return new Club(saved, edits, reading);
}

/** Throws an ApiError if this browser does not have it. */
export function openClub(id: string): Promise<Club> {
  if (!open.has(id)) {
    open.set(id, load(id));
    open.get(id)?.catch(() => open.delete(id));
  }
  return open.get(id) as Promise<Club>;
}

/** The first of these clubs that opens, and for which `holds` is true. */
export async function findClub(among: SavedClub[], holds: (club: Club) => unknown = () => true) {
  for (const { id } of among) {
    const club = await openClub(id).catch(() => undefined);
    if (club && (await holds(club))) return club;
  }
}

/** The clubs of this browser that have this id. Copies that have gone different ways may share one. */
export const copiesOf = (id: string) => savedClubs().filter((saved) => (saved.clubId ?? saved.id) === id);

function readingOf(edits: Edit[]): ClubReading {
  const reading = readClub(edits);
  if (!reading) throw new ApiError('club_not_found');
  return reading;
}

/** Keeps a club that this browser does not have. */
export async function keepClub(
  edits: Edit[],
  access: Pick<SavedClub, 'role' | 'links' | 'codes'>,
): Promise<Club> {
  const reading = readingOf(edits);
  const { id: clubId, name } = reading.about;
  const isTaken = await findClub(savedClubs().filter(({ id }) => id === clubId));
  const club = new Club(
    { ...(isTaken ? { id: newKey(), clubId } : { id: clubId }), name, ...access },
    edits,
    reading,
  );
  open.set(club.id, Promise.resolve(club));
  saveClub(club.saved);
  await saveEdits(club.id, edits).catch(() => (club.kept = false));
  void navigator.storage?.persist?.().catch(() => {});
  return club;
}

/** Throws `Refused` for a bad name. */
export function startClub(name: string): Promise<Club> {
  return keepClub(editsFor([['club', newAbout(name)]]), { role: 'organiser' });
}

/** Whether the key is one that the phone can use already, so that it need not ask the server. */
function holds({ saved, edits }: Club, key: string): boolean {
  const isCode = (edit: Edit) => edit.key.startsWith('table:') && (edit.value as Table | null)?.code === key;
  if (Object.values(saved.codes ?? {}).includes(key)) return true;
  if (!saved.shutOut && Object.values(saved.links ?? {}).includes(key)) return true;
  return hasWholeLog(saved) && edits.some(isCode);
}

/** Opens a link or a table's code. A phone that already has a better link to the club keeps that one. */
export async function joinClub(key: string): Promise<Club> {
  if (!isKey(key)) throw new ApiError('club_not_found');
  const here = await findClub(savedClubs(), (club) => holds(club, key));
  if (here) return here;
  const request = (more: string[] = [], cursor = '') => ({
    path: '/club',
    keys: [key, ...more],
    fields: { cursor },
  });
  const { edits, links, tables, cursor } = await ask<ClubNews>(request(), { resume: true });
  const role = ROLES.find((each) => links[each]);

  // Only the server knows whether two links are to one club.
  const isSame = async ({ saved }: Club) => {
    const { known } = await ask<ClubNews>(request(keysOf(saved), cursor), { resume: true });
    return keysOf(saved).some((each) => known.includes(each));
  };
  const club = await findClub(copiesOf(readingOf(edits).about.id), isSame);
  if (!club) return keepClub(edits, { role: role ?? 'public', links, codes: tables });

  const { saved } = club;
  const isBetter = role && (saved.shutOut || ROLES.indexOf(role) <= ROLES.indexOf(saved.role));
  if (isBetter) club.note({ role, ...withLinks(saved, links), shutOut: undefined });
  club.note(withCodes(saved, tables));
  if (links.members || !club.mayEnter) club.add(edits);
  return club;
}

export async function removeClub(id: string): Promise<void> {
  open.delete(id);
  forgetClub(id);
  await forgetEdits(id);
}
