import type { TableInfo } from '../wire';

export type SecondTry = { kind: 'retry'; review: string; round: number; seq: number; before: number };

/** Why a table was prepared. */
export type TablePurpose = { kind: 'deal'; deal: string } | SecondTry;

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
