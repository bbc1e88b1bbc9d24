import type { TableInfo } from '../../lib/wire';

/** Why the coach prepared a table. */
export type TablePurpose =
  | { kind: 'deal'; deal: string }
  | { kind: 'retry'; review: string; round: number; seq: number; before: number };

export function purposeOf(table: { occasion?: TableInfo['occasion'] }): TablePurpose | undefined {
  return (table.occasion ?? undefined) as TablePurpose | undefined;
}

/** A daily deal's id has its date, and a challenge's has only letters and digits. */
export function isDaily(deal: string): boolean {
  return deal.includes('-');
}

export function kindOf(purpose: TablePurpose): 'daily' | 'challenge' | 'retry' {
  if (purpose.kind === 'retry') return 'retry';
  return isDaily(purpose.deal) ? 'daily' : 'challenge';
}
