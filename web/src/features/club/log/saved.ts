// What this browser knows of each club besides its edits.

import { stored } from '../../../lib/storage';

export const ROLES = ['organiser', 'members', 'public'] as const;
export type Role = (typeof ROLES)[number];
export type Links = Partial<Record<Role, string>>;

export interface SavedClub {
  id: string;
  /** For the list, which does not read the edits. */
  name: string;
  role: Role;
  /** The club's own id, if it is not `id`: another club of that id was here first, or this copy has gone its own way. */
  clubId?: string;
  /** The keys of the links that this phone knows, once the club is shared. The server takes over an organiser's. */
  links?: Links;
  /** Links that have been replaced, the latest last. A restored server is told so again. */
  former?: Partial<Record<Role, string[]>>;
  /** By table, the codes that this phone has used, the latest last. */
  codes?: Record<string, string>;
  /** This phone's link has been replaced, or it has only codes from before one was. */
  shutOut?: boolean;
  /** The server may lack some of this phone's edits. */
  unsent?: boolean;
}

/** The first form has no `former`. It could shut out an organiser by mistake, so the server is asked again. */
function upgradedClub({ nextKey, ...club }: SavedClub & { nextKey?: string }): SavedClub {
  if (club.former) return club;
  const { id, name, role, links } = club;
  const former = nextKey && links?.organiser ? { organiser: [links.organiser] } : {};
  return { id, name, role, links: nextKey ? { ...links, organiser: nextKey } : links, former, unsent: true };
}

const list = stored<Record<string, SavedClub>>('clubs', 1, {});

export const savedClubs = () => Object.values(list.get()).map(upgradedClub);
export const savedClub = (id: string) => savedClubs().find((club) => club.id === id);
export const saveClub = (club: SavedClub) => list.set({ ...list.get(), [club.id]: { former: {}, ...club } });

export const forgetClub = (id: string) =>
  list.set(Object.fromEntries(Object.entries(list.get()).filter(([other]) => other !== id)));
