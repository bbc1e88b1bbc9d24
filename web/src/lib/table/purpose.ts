import type { Asked } from '../position';
import type { SetInfo, TableInfo } from '../wire';

export type SecondTry = { kind: 'retry'; review: string; round: number; seq: number; before: number };

/** Deal `number` `of` the set whose id is `deal`. A table that was made for version 1 has only that id. */
export type SetDeal = { kind: 'deal'; deal: string; set?: SetInfo['kind']; number?: number; of?: number };

/** Why a table was prepared. */
export type TablePurpose = SetDeal | SecondTry | { kind: 'position'; asked: Asked };

export function purposeOf(table: { occasion?: TableInfo['occasion'] }): TablePurpose | undefined {
  return (table.occasion ?? undefined) as TablePurpose | undefined;
}

/** Only its player may see such a table, and no bot or other device takes their seat. */
export const isAttempt = (table: Pick<TableInfo, 'occasion'>) => purposeOf(table)?.kind === 'deal';

export function kindOf(purpose: TablePurpose): SetInfo['kind'] | 'retry' | 'position' {
  if (purpose.kind !== 'deal') return purpose.kind;
  // In version 1 a daily deal's id has its date, and a challenge's has only letters and digits.
  return purpose.set ?? (purpose.deal.includes('-') ? 'daily' : 'challenge');
}
