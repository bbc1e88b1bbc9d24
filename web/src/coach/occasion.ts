import type { TableInfo } from '../ui/wire';

/** Why the coach prepared a table. */
export type Occasion =
  | { kind: 'deal'; deal: string }
  | { kind: 'retry'; review: string; round: number; seq: number; before: number };

export function occasionOf(table: TableInfo): Occasion | undefined {
  return (table.occasion ?? undefined) as Occasion | undefined;
}
