// Opening, starting and joining the clubs of this browser. Each is open at most once in a tab.

import { api, ApiError } from '../../lib/api';
import type { Edit } from '../../lib/pad/log';
import { Club, type ClubNews } from './club.svelte';
import { editsFor, newAbout } from './log/edits';
import { readClub } from './log/reading';
import {
  forgetClub,
  loadEdits,
  ROLES,
  saveClub,
  savedClub,
  savedClubs,
  saveEdits,
  type SavedClub,
} from './log/saved';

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

/** Keeps a club, or adds its edits to the copy that is here already. `access` is for one that is not. */
export async function keepClub(
  edits: Edit[],
  access: Pick<SavedClub, 'role' | 'links' | 'pads'>,
): Promise<Club> {
  const reading = readClub(edits);
  if (!reading) throw new ApiError('club_not_found');
  const { id, name } = reading.about;
  const here = await openClub(id).catch(() => undefined);
  here?.add(edits);
  if (here) return here;
  const club = new Club({ id, name, ...access }, edits, reading);
  open.set(id, Promise.resolve(club));
  saveClub(club.saved);
  await saveEdits(id, edits).catch(() => (club.kept = false));
  void navigator.storage?.persist?.().catch(() => {});
  return club;
}

/** Throws `Refused` for a bad name. */
export function startClub(name: string): Promise<Club> {
  return keepClub(editsFor([['club', newAbout(name)]], []), { role: 'organiser' });
}

/** Opens a link. A phone that already has a better link to the club keeps that one. */
export async function joinClub(key: string): Promise<Club> {
  const known = savedClubs().find(
    ({ links = {}, shutOut }) => !shutOut && Object.values(links).includes(key),
  );
  const here = known && (await openClub(known.id).catch(() => undefined));
  if (here) return here;
  if (!/^[0-9a-f]{24}$/.test(key)) throw new ApiError('club_not_found');
  const { edits, role, links, pads } = await api<ClubNews>(`/clubs/${key}`, { resume: true });
  const club = await keepClub(edits, { role, links, pads });
  const { saved } = club;
  if (saved.shutOut || ROLES.indexOf(role) <= ROLES.indexOf(saved.role))
    club.note({ role, links, pads, shutOut: undefined });
  return club;
}

export async function removeClub(id: string): Promise<void> {
  open.delete(id);
  await forgetClub(id);
}
