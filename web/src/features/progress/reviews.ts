// Brings the coach's reviews onto the device.
import { api } from '../../lib/api';
import type { RoundReview } from '../../lib/wire';
import { apiPath } from '../coach';
import { editGame } from './database';
import { savedReview, type GameRound } from './saved';

export async function keepReview(
  { of: { id, seat }, round }: GameRound,
  signal: AbortSignal,
  ask = api,
): Promise<unknown> {
  const review = await ask<RoundReview>(apiPath({ id, round, seat }), { signal });
  return editGame(id, ({ rounds }) => {
    for (const each of rounds) if (each.round === round) each.review ??= savedReview(review);
  });
}
