// The list of rounds, with a guess at which of those in doubt count until somebody says.

import type { UncertainRounds, Versions } from './uncertain';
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
  versions: Versions;
}

export const identitiesOf = ({ entry, copies }: Line) => [entry, ...copies].map(({ note }) => note.roundId);

const detail = ({ round }: { round?: Round }) =>
  Object.values(round ?? {}).filter((it) => it !== null).length;
const gap = (a: Line, b: Line) => Math.abs(a.entry.at - b.entry.at);

function linesOf(versions: Versions, uncertain: UncertainRounds): Line[] {
  const { entries, kept } = versions;
  const inDoubt = uncertain.inDoubt.has(versions);
  const offered = [...kept, ...(inDoubt && !kept.length ? entries : [])];
  if (uncertain.overCorrected.has(versions)) offered.push(...kept.map((it) => ({ ...it, round: it.was })));

  const lines: Line[] = [];
  for (const first of offered) {
    if (!first.round || lines.some((line) => uncertain.agree(line.round, first.round))) continue;
    const alike = kept.filter((it) => uncertain.agree(it.round, first.round));
    const [entry = first, ...others] = alike.sort((a, b) => detail(b) - detail(a));
    const copies = others.filter((it) => it.isFirst);
    const counts = !lines.length && kept.length > 0 && !(inDoubt && entry.note.uncounted);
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
function likelyRounds(lines: Line[], uncertain: UncertainRounds): Line[][] {
  const mayJoin = (line: Line, group: Line[]) =>
    group.every((other) => !uncertain.areApart(line.versions, other.versions));
  const alike: Line[][] = [];
  for (const line of lines.filter(({ counts }) => counts).sort((a, b) => byTime(a.entry, b.entry))) {
    const [nearest] = alike
      .filter((group) => uncertain.agree(group[0].round, line.round) && mayJoin(line, group))
      .sort((a, b) => gap(a[0], line) - gap(b[0], line));
    if (nearest) nearest.push(line);
    else alike.push([line]);
  }

  const groups: Line[][] = [];
  for (const group of alike) {
    const [line] = group.sort((a, b) => detail(b) - detail(a) || b.entry.position - a.entry.position);
    const isRival = ([other, ...more]: Line[]) =>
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
      groups.find((group) =>
        group.some((other) => line.entry.note.mayRepeat?.includes(other.entry.note.roundId)),
      );
    if (home) home.push(line);
    else groups.push([line]);
  }
  return groups.map(([first, ...rest]) => [first, ...rest.map((line) => ({ ...line, counts: false }))]);
}

/** By the phones' clocks, but never against the order in which one phone listed them. */
function inOrder(groups: Line[][], uncertain: UncertainRounds): Line[][] {
  const precedes = (one: Line[], other: Line[]) =>
    one.some((a) =>
      other.some((b) => a.entry.position < b.entry.position && uncertain.areApart(a.versions, b.versions)),
    );
  const left = groups.sort((a, b) => byTime(a[0].entry, b[0].entry));
  const ordered = [];
  while (left.length) {
    const free = left.findIndex((group) => !left.some((other) => other !== group && precedes(other, group)));
    ordered.push(...left.splice(Math.max(free, 0), 1));
  }
  return ordered;
}

export function readLines(uncertain: UncertainRounds): Line[] {
  const lines = uncertain.rounds.flatMap((versions) => linesOf(versions, uncertain));
  const sure = lines.filter(({ inDoubt }) => !inDoubt).map((line) => [line]);
  const unsure = likelyRounds(
    lines.filter(({ inDoubt }) => inDoubt),
    uncertain,
  );
  const places = [...sure, ...unsure].sort(([a], [b]) => a.entry.position - b.entry.position);
  const ordered = inOrder(unsure, uncertain);
  return places.flatMap((group) => (group[0].inDoubt && ordered.shift()) || group);
}
