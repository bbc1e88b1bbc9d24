// The sets that this browser has opened, so that it can find them again.

import { LONGEST_NAME } from '../../lib/identity';
import { address } from '../../lib/router.svelte';
import { stored } from '../../lib/storage';
import type { SetInfo } from '../../lib/wire';
import type { Kept } from '../coach';

/** The answer to a challenge of version 1, which came in a link and named no conditions. */
export interface Answer {
  name: string;
  result: number;
}

export interface KeptSet extends Kept {
  /** A challenge of version 1 has none of these three. */
  kind?: SetInfo['kind'];
  title?: string;
  players?: number;
  replies: Answer[];
}

const saved = stored<KeptSet[]>('challenges-sent', 1, []);

/** The newest first. */
export const keptSets = () => saved.get();

export const playersIn = ({ tables }: SetInfo) =>
  new Set(tables.flatMap(({ rows }) => rows.map(({ entrant }) => entrant))).size;

/** Returns the set's answers of version 1, with the one in the address. */
export function keepSet(set: SetInfo): Answer[] {
  const { id, game, kind, title } = set;
  if (kind === 'daily') return [];
  const all = saved.get();
  const before = all.find((each) => each.id === id);
  const replies = [...(before?.replies ?? [])];
  const answer = answerInAddress();
  if (answer && !replies.some(({ name, result }) => name === answer.name && result === answer.result))
    replies.push(answer);
  const now = { id, game, kind, title, players: playersIn(set), at: before?.at ?? Date.now(), replies };
  // A page asks every few seconds, and each write starts a backup.
  if (JSON.stringify(now) !== JSON.stringify(before))
    saved.set(before ? all.map((each) => (each === before ? now : each)) : [now, ...all]);
  return replies;
}

export function scoreInAddress(name: 'result' | 'against'): number | undefined {
  const found = address.query(name)?.match(/^-?\d{1,4}(?!\d)/);
  return found ? Number(found[0]) : undefined;
}

function answerInAddress(): Answer | undefined {
  const result = scoreInAddress('result');
  const name = [...(address.query('by') ?? '')].slice(0, LONGEST_NAME).join('');
  return result === undefined ? undefined : { name, result };
}
