// What this browser remembers so that My games can lead back to it: files reviewed, and challenges sent.

import { isInBrowser } from '../../lib/engine/routing';
import { stored } from '../../lib/storage';
import type { DealInfo, DealReply, Reviewable } from '../../lib/wire';

const MOST = 10;
/** As long as a server keeps an upload. */
const UPLOAD_MS = 30 * 86_400_000;

export interface Kept {
  id: string;
  game: string;
  /** Milliseconds since 1970. */
  at: number;
}

export interface KeptUpload extends Kept {
  file: string;
  names: string[];
}

export interface KeptChallenge extends Kept {
  /** Those that came by link. A server knows its own. */
  replies: DealReply[];
}

const uploads = stored<KeptUpload[]>('uploads', 1, []);
const challenges = stored<KeptChallenge[]>('challenges-sent', 1, []);

function withNew<T extends Kept>(list: T[], added: T[]): T[] {
  return [...added, ...list.filter(({ id }) => !added.some((each) => each.id === id))].slice(
    0,
    Math.max(MOST, added.length),
  );
}

export function keptUploads(): KeptUpload[] {
  return uploads.get().filter(({ id, at }) => isInBrowser(id) || Date.now() - at < UPLOAD_MS);
}

export function keepUploads(file: string, games: Reviewable[]): void {
  const at = Date.now();
  const added = games.map(({ id, game, seats }) => ({
    id,
    game,
    at,
    file,
    names: seats.map(({ name }) => name),
  }));
  uploads.set(withNew(keptUploads(), added));
}

export function keptChallenges(): KeptChallenge[] {
  return challenges.get();
}

function linkedReplies(id: string): DealReply[] {
  return keptChallenges().find((each) => each.id === id)?.replies ?? [];
}

export function keepChallenge({ id, game }: DealInfo, replies = linkedReplies(id)): void {
  challenges.set(withNew(keptChallenges(), [{ id, game, at: Date.now(), replies }]));
}

export function keepReply(deal: DealInfo, { name, result }: DealReply): void {
  if (!isInBrowser(deal.id)) return;
  const others = linkedReplies(deal.id).filter((each) => each.name !== name || each.result !== result);
  keepChallenge(deal, [...others, { name, result }]);
}

export function repliesTo({ id, replies = [] }: DealInfo): DealReply[] {
  return [...replies, ...linkedReplies(id)];
}
