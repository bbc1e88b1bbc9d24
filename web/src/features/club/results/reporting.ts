// What a table's pad tells the club, and how far that has got.

import { idsOf, type Edit } from '../../../lib/log/edits';
import { same, tidy } from '../../../lib/values';
import { seatName, type Pad } from '../../pad';
import type { Club } from '../club.svelte';
import { mayEnterAt } from '../log/access';
import { knownNames, type Write } from '../log/edits';
import { isOpen, liveAt } from '../log/reading';
import type { Live, Result } from '../log/records';
import { isReadable, stateOf } from '../log/versions';
import { nthId, scoresOf } from './finished';
import { openingId, seatsOf, type PadTable } from './table-pad';

/** The most pressing first. `asks`: the pad has a question. `asked`: the club has one. */
const STATES = [
  'shut-out',
  'asks',
  'waiting',
  'asked',
  'differs',
  'deleted',
  'ended',
  'live',
  'arrived',
] as const;
export type ReportState = (typeof STATES)[number];

/** For each of the table's sides, the pad's side with most of its players. `names` if they are not all there. */
function sidesOnPad(club: Club, { table }: PadTable, pad: Pad): { seats: number[][]; names?: string[][] } {
  const opening = pad.edits.find(({ id }) => id === openingId(table))?.value as
    { players?: string[] } | undefined;
  const known = knownNames(club.reading);
  opening?.players?.forEach((name, seat) => known.set(tidy(name), seatsOf(table)[seat]));
  const ids = pad.setup.players.map((name) => known.get(tidy(name)) ?? '');
  const left = [...pad.standing.sides];
  const seats = table.sides.map((side) => {
    const shared = (own: number[]) => own.filter((seat) => side.includes(ids[seat])).length;
    // A side with a player of its own goes to no other.
    const merit = (own: number[]) =>
      shared(own) || -own.filter((seat) => seatsOf(table).includes(ids[seat])).length;
    const own = [...(left.sort((a, b) => merit(b) - merit(a)).shift() ?? [])];
    const others = own.filter((seat) => !side.includes(ids[seat]));
    return side.map((id) => own.find((seat) => ids[seat] === id) ?? others.shift() ?? own[0]);
  });
  const isAsSeated = same(
    seats.map((own) => own.map((seat) => ids[seat])),
    table.sides,
  );
  const nameAt = (seat: number) => seatName(pad.reading.match, seat);
  return { seats, names: isAsSeated ? undefined : seats.map((own) => own.map(nameAt)) };
}

/** The pad's matches that have ended, by their ids in the club, and how the one in play stands. */
function resultsOn(club: Club, at: PadTable, pad: Pad): { ended: Map<string, Result>; playing?: number[] } {
  const { match, next, setupIds } = pad.reading;
  const { seats, names } = sidesOnPad(club, at, pad);
  const { game, day, sides } = at.table;
  const scores = scoresOf(match, seats);
  const playing = scores.at(-1)?.scores;
  if (match.question || !pad.standing.winners.length) return { ended: new Map(), playing };
  const seen = [...next.saw, ...setupIds].slice(0, 50);
  const results = scores.map((score) => ({ game, day, sides, ...score, names, pad: seen }));
  return { ended: new Map(results.map((result, index) => [nthId(at.id, index), result])) };
}

const says = ({ value }: Edit, { scores, names }: Result) =>
  same([(value as Result | null)?.scores, (value as Result | null)?.names], [scores, names]);

/** The versions of a result that this pad sent earlier, from any phone. */
function versionsFrom(club: Club, pad: Pad, id: string): Edit[] {
  const has = new Set(idsOf(pad.edits));
  const versions = club.reading.versions.get(`result:${id}`) ?? [];
  return versions.filter(({ value }) => (value as Result | null)?.pad?.every((each) => has.has(each)));
}

/** Those of them that it may take back. */
const sentBy = (club: Club, pad: Pad, id: string) =>
  versionsFrom(club, pad, id).filter((edit) =>
    stateOf(edit) ? stateOf(edit) === 'requested' : isOpen(club.reading, id),
  );

function liveWrites(club: Club, { id, table }: PadTable, pad: Pad, playing?: number[]): Write[] {
  const now = liveAt(club.reading, table);
  if (id !== table.id || club.reading.results.has(id) || (!playing && (!now || now.online))) return [];
  const scores = playing ?? table.sides.map(() => 0);
  const live: Live = {
    scores,
    edits: pad.edits.length,
    asks: Boolean(pad.reading.match.question) || undefined,
  };
  const isNews = !now || (now.edits < live.edits && !same([now.scores, now.asks], [scores, live.asks]));
  return isNews ? [[`live:${id}`, live]] : [];
}

/**
 * A pad sends each score once, unless it is told to send `again`. It replaces only what it has sent itself, so a score
 * that somebody else entered becomes a question. Where the result is closed, or others played, it asks the organiser.
 */
export function reportWrites(club: Club, at: PadTable, pad: Pad, again = false): Write[] {
  if (!mayEnterAt(club.saved, at.id)) return [];
  const { reading } = club;
  const { ended, playing } = resultsOn(club, at, pad);
  const writes = ended.size ? [] : liveWrites(club, at, pad, playing);
  for (const [id, result] of ended) {
    const [key, sent] = [`result:${id}`, sentBy(club, pad, id)];
    const own = versionsFrom(club, pad, id);
    const wasSent = (own.length ? own : club.edits).some(
      (edit) => edit.key === key && isReadable(edit) && says(edit, result),
    );
    if (wasSent && !again && sent.every((edit) => says(edit, result))) continue;
    const isRequest = result.names || !isOpen(reading, id);
    const deletions = isRequest ? [] : (reading.versions.get(key) ?? []).filter(({ value }) => !value);
    writes.push([
      key,
      { ...result, state: isRequest ? 'requested' : undefined },
      idsOf([...sent, ...deletions]),
    ]);
  }
  // A game that was deleted from a series.
  const isGone = (id: string) =>
    pad.rules.isSeries && !pad.reading.match.question && reading.versions.has(`result:${id}`);
  for (let index = ended.size; isGone(nthId(at.id, index)); index++) {
    const sent = sentBy(club, pad, nthId(at.id, index));
    if (sent.length) writes.push([sent[0].key, null, idsOf(sent)]);
  }
  return writes;
}

export function reportState(club: Club, at: PadTable, pad: Pad): ReportState {
  const { results, versions } = club.reading;
  const { ended } = resultsOn(club, at, pad);
  const states = [...ended].map(([id, { scores }]): ReportState => {
    const key = `result:${id}`;
    const isHere = same(results.get(id)?.scores, scores);
    const isSent = !club.shared || versions.get(key)?.every((edit) => club.sync.has(edit.id));
    if (!mayEnterAt(club.saved, id)) return results.get(id)?.confirmed && isHere ? 'arrived' : 'shut-out';
    if (!isSent) return 'waiting';
    if (club.questions.some((question) => question.key === key)) return 'asked';
    return isHere ? 'arrived' : results.has(id) ? 'differs' : 'deleted';
  });
  if (!ended.size) {
    if (!mayEnterAt(club.saved, at.id)) return 'shut-out';
    return pad.reading.match.question ? 'asks' : results.has(at.id) ? 'ended' : 'live';
  }
  return STATES.find((state) => states.includes(state)) as ReportState;
}
