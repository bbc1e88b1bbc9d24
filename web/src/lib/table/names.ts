import type { SeatInfo } from '../wire';
import { t } from '../words.svelte';

/**
 * What a seat is called. A bot, or a person who gave no name, is named in the reader's language.
 * `seats` are the table's, where a person may have a bot's name.
 */
export function seatName(
  { kind, name, number }: Pick<SeatInfo, 'kind' | 'name' | 'number'>,
  seat: number,
  seats: Pick<SeatInfo, 'name'>[] = [],
): string {
  if (name) return name;
  const madeUp = t(kind === 'bot' ? 'ui-bot-name' : 'ui-guest-name', { number: number || seat + 1 });
  const isTaken = kind === 'bot' && seats.some((other) => other.name.toLowerCase() === madeUp.toLowerCase());
  return isTaken ? t('ui-bot-named', { name: madeUp }) : madeUp;
}

/** A bot's face follows the same number as its name. */
export function seatFace({ kind, number }: Pick<SeatInfo, 'kind' | 'number'>, seat: number) {
  return kind === 'bot' ? number || seat + 1 : undefined;
}

/** What sort of bot a seat has, as in "Strong bot". */
export function botKind({ level, own_bot }: SeatInfo): string {
  return own_bot ? t('table-own-bot') : t('table-bot-level', { level: t(`ui-level-${level}`) });
}
