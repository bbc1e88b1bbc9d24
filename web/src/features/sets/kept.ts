import { isInBrowser } from '../../lib/engine/routing';
import { stored } from '../../lib/storage';
import type { DealInfo, DealReply } from '../../lib/wire';
import type { Kept } from '../coach';

export interface KeptChallenge extends Kept {
  /** Those that came by link. A server knows its own. */
  replies: DealReply[];
}

const challenges = stored<KeptChallenge[]>('challenges-sent', 1, []);

export function keptChallenges(): KeptChallenge[] {
  return challenges.get();
}

function linkedReplies(id: string): DealReply[] {
  return keptChallenges().find((each) => each.id === id)?.replies ?? [];
}

export function keepChallenge({ id, game }: DealInfo, replies = linkedReplies(id)): void {
  challenges.set([
    { id, game, at: Date.now(), replies },
    ...keptChallenges().filter((each) => each.id !== id),
  ]);
}

export function keepReply(deal: DealInfo, { name, result }: DealReply): void {
  if (!isInBrowser(deal.id)) return;
  const others = linkedReplies(deal.id).filter((each) => each.name !== name || each.result !== result);
  keepChallenge(deal, [...others, { name, result }]);
}

export function repliesTo({ id, replies = [] }: DealInfo): DealReply[] {
  return [...replies, ...linkedReplies(id)];
}
