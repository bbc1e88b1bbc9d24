// What is noted about a round before it is saved, under `mark:POSITION:NAME`.

import { idsOf, type Edit } from '../log/edits';
import type { Marks, Table } from './match';
import { distinct, groupBy } from '../values';

export interface MarkConflict {
  about: 'mark';
  key: string;
  ids: string[];
  name: string;
  versions: (number | null)[];
}

export interface Marked {
  marks: Marks;
  ids: string[];
  conflicts: MarkConflict[];
}

export const NOT_MARKED: Marked = { marks: {}, ids: [], conflicts: [] };

export const markKey = (position: number, name: string | number) => `mark:${position}:${name}`;

const positionOf = ({ key }: Edit) => Number(key.split(':')[1]);
const nameOf = ({ key }: Edit) => key.split(':')[2];

function readPlace(edits: Edit[]): Marked {
  const marked: Marked = { marks: {}, ids: idsOf(edits), conflicts: [] };
  for (const [name, rivals] of groupBy(edits, nameOf)) {
    const versions = distinct(rivals.map((edit) => edit.value as number | null));
    marked.marks[name] = versions[0];
    if (versions.length > 1)
      marked.conflicts.push({ about: 'mark', key: rivals[0].key, ids: idsOf(rivals), name, versions });
  }
  return marked;
}

/** The marks among standing edits, by position. */
export function readMarks({ rules, setup }: Table, alive: Edit[]): Map<number, Marked> {
  const usable = alive.filter(
    (edit) =>
      edit.key.startsWith('mark:') &&
      positionOf(edit) > 0 &&
      (edit.value === null || rules.isMark(nameOf(edit), edit.value, setup)),
  );
  return new Map([...groupBy(usable, positionOf)].map(([position, own]) => [position, readPlace(own)]));
}
