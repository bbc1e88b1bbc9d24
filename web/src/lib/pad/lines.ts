// The list of rounds, with a guess at which of those in doubt count until somebody says.

import type { Doubts, Versions } from './doubts';
import type { Entry } from './entries';
import { byTime, idsOf } from '../log/edits';
import type { Round } from './match';

/** Different entries for one place that are this close together are more likely one round than two. */
const CLOSE_MS = 120_000;

/** A round, or one version of a round that is in doubt. */
export interface Line {
  round: Round;
  entry: Entry;
  /** The edits that changing the round replaces. */
  ids: string[];
  /** Entries of it from other phones that count as one with it. */
  copies: Entry[];
  inDoubt: boolean;
  counts: boolean;
}

export const identitiesOf = ({ entry, copies }: Line) => [entry, ...copies].map(({ note }) => note.of);

interface Draft extends Line {
  versions: Versions;
}

const detail = ({ round }: { round?: Round }) =>
  Object.values(round ?? {}).filter((it) => it !== null).length;
const gap = (a: Draft, b: Draft) => Math.abs(a.entry.at - b.entry.at);

function linesOf(versions: Versions, doubts: Doubts): Draft[] {
  const { entries, kept } = versions;
  const inDoubt = doubts.inDoubt.has(versions);
  const offered = [...kept, ...(inDoubt && !kept.length ? entries : [])];
  if (doubts.overCorrected.has(versions)) offered.push(...kept.map((it) => ({ ...it, round: it.was })));

  const lines: Draft[] = [];
  for (const first of offered) {
    if (!first.round || lines.some((line) => doubts.agree(line.round, first.round))) continue;
    const alike = kept.filter((it) => doubts.agree(it.round, first.round));
    const [entry = first, ...others] = alike.sort((a, b) => detail(b) - detail(a));
    const copies = others.filter((it) => it.isFirst || it.isPlain);
    const counts = !lines.length && kept.length > 0 && !(inDoubt && entry.note.spare);
    lines.push({
      round: entry.round ?? first.round,
      entry,
      ids: idsOf(entries),
      copies,
      inDoubt,
      counts,
      versions,
    });
  }
  return lines;
}

/** Lines that are probably one round each. */
function likelyRounds(lines: Draft[], doubts: Doubts): Draft[][] {
  const mayJoin = (line: Draft, group: Draft[]) =>
    group.every((other) => !doubts.areApart(line.versions, other.versions));
  const alike: Draft[][] = [];
  for (const line of lines.filter(({ counts }) => counts).sort((a, b) => byTime(a.entry, b.entry))) {
    const [nearest] = alike
      .filter((group) => doubts.agree(group[0].round, line.round) && mayJoin(line, group))
      .sort((a, b) => gap(a[0], line) - gap(b[0], line));
    if (nearest) nearest.push(line);
    else alike.push([line]);
  }

  const groups: Draft[][] = [];
  for (const group of alike) {
    const [line] = group.sort((a, b) => detail(b) - detail(a) || b.entry.position - a.entry.position);
    const isRival = ([other, ...more]: Draft[]) =>
      group.length + more.length === 1 &&
      other.entry.position === line.entry.position &&
      gap(other, line) < CLOSE_MS;
    const rival = groups.find(isRival);
    if (rival) rival.push(line);
    else groups.push(group);
  }

  for (const line of lines.filter(({ counts }) => !counts)) {
    const home =
      groups.find((group) => group.some((other) => other.versions === line.versions)) ??
      groups.find((group) => group.some((other) => line.entry.note.like?.includes(other.entry.note.of)));
    if (home) home.push(line);
    else groups.push([line]);
  }
  return groups.map(([first, ...rest]) => [first, ...rest.map((line) => ({ ...line, counts: false }))]);
}

/** By the phones' clocks, but never against the order in which one phone listed them. */
function inOrder(groups: Draft[][], doubts: Doubts): Draft[][] {
  const precedes = (one: Draft[], other: Draft[]) =>
    one.some((a) =>
      other.some((b) => a.entry.position < b.entry.position && doubts.areApart(a.versions, b.versions)),
    );
  const left = groups.sort((a, b) => byTime(a[0].entry, b[0].entry));
  const ordered = [];
  while (left.length) {
    const free = left.findIndex((group) => !left.some((other) => other !== group && precedes(other, group)));
    ordered.push(...left.splice(Math.max(free, 0), 1));
  }
  return ordered;
}

export function readLines(doubts: Doubts): Line[] {
  const lines = doubts.rounds.flatMap((versions) => linesOf(versions, doubts));
  const sure = lines.filter(({ inDoubt }) => !inDoubt).map((line) => [line]);
  const unsure = likelyRounds(
    lines.filter(({ inDoubt }) => inDoubt),
    doubts,
  );
  const places = [...sure, ...unsure].sort(([a], [b]) => a.entry.position - b.entry.position);
  const ordered = inOrder(unsure, doubts);
  return places
    .flatMap((group) => (group[0].inDoubt && ordered.shift()) || group)
    .map(({ round, entry, ids, copies, inDoubt, counts }) => ({
      round,
      entry,
      ids,
      copies,
      inDoubt,
      counts,
    }));
}
