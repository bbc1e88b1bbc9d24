// Which keys a phone shows the server, and what it learns from the answer.

import type { Edit } from '../../../lib/log/edits';
import type { News, Request } from '../../../lib/log/sync.svelte';
import { idOf, tableIdOf } from './records';
import { ROLES, type Links, type SavedClub } from './saved';
import { isReadable, stateOf } from './versions';

const FORMER_KEPT = 10;
const CODES_KEPT = 10;

export interface ClubNews extends News {
  /** The best of the links that were shown, and those that can do less. */
  links: Links;
  /** By table, the codes that were shown and are good. */
  tables: Record<string, string>;
  /** Of the keys that were shown, those that are or were this club's, and those that were. */
  known: string[];
  replaced: string[];
  /** The codes read only their own tables, since a link was replaced. */
  alone: boolean;
}

/** An organiser or a member, whose link has not been replaced. */
export const hasWholeLog = ({ role, shutOut }: SavedClub) => role !== 'public' && !shutOut;

export const mayEnterAt = (saved: SavedClub, result: string) =>
  hasWholeLog(saved) || Object.hasOwn(saved.codes ?? {}, tableIdOf(result));

export function mayDeliver(saved: SavedClub, edit: Edit): boolean {
  if (saved.role === 'organiser' && !saved.shutOut) return isReadable(edit);
  const isEntry = /^(result|live):/.test(edit.key) && stateOf(edit) !== 'confirmed';
  return isEntry && mayEnterAt(saved, idOf(edit.key)) && isReadable(edit);
}

/** An organiser shows the former links too: the server may not have the new one yet, or may have been restored. */
export function requestOf(saved: SavedClub): Request | undefined {
  const { role, links, former = {}, codes = {}, shutOut } = saved;
  const own = !shutOut && links?.[role];
  const path = '/club';
  if (own && role === 'organiser')
    return {
      path,
      keys: [own, ...(former.organiser ?? [])],
      fields: { links, former: Object.values(former).flat() },
    };
  const keys = [...(own ? [own] : []), ...(hasWholeLog(saved) ? [] : Object.values(codes))];
  return keys.length ? { path, keys } : undefined;
}

export const keysOf = ({ links = {}, former = {}, codes = {} }: SavedClub) =>
  [links, former, codes].flatMap((each) => Object.values(each).flat());

/** These links take the place of those that the phone had. */
export function withLinks(saved: SavedClub, links: Links): Pick<SavedClub, 'links' | 'former'> {
  const former = { ...saved.former };
  for (const role of ROLES) {
    const [old, key] = [saved.links?.[role], links[role]];
    if (old && key && old !== key)
      former[role] = [...(former[role] ?? []).filter((it) => it !== key), old].slice(-FORMER_KEPT);
  }
  return { links: { ...saved.links, ...links }, former };
}

export const withCodes = ({ codes }: SavedClub, more: Record<string, string>) => ({
  codes: Object.fromEntries(Object.entries({ ...codes, ...more }).slice(-CODES_KEPT)),
});

export function withoutKeys(
  { role, links, codes = {}, shutOut }: SavedClub,
  gone: string[],
): Partial<SavedClub> {
  return {
    shutOut: shutOut || gone.includes(links?.[role] ?? '') || undefined,
    codes: Object.fromEntries(Object.entries(codes).filter(([, code]) => !gone.includes(code))),
  };
}
