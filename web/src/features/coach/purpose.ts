import type { TableInfo } from '../../lib/wire';

/** Why the coach prepared a table. */
export type TablePurpose =
  | { kind: 'deal'; deal: string }
  | { kind: 'retry'; review: string; round: number; seq: number; before: number };

export function purposeOf(table: TableInfo): TablePurpose | undefined {
  return (table.occasion ?? undefined) as TablePurpose | undefined;
}
