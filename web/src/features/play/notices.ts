import { gameSpec } from '../../games';
import { go } from '../../lib/router.svelte';
import type { LiveTable } from '../../lib/table/live.svelte';
import { t } from '../../lib/words.svelte';
import { questionNotice, visitorNotice, type SeatNotice, type SeatSheets } from '../lobby';

/** What a table that has started has to say. A question never hides the way back to one's own seat. */
export function seatNotices(live: LiveTable, sheets: SeatSheets): SeatNotice[] {
  const question = live.table.stage === 'playing' ? questionNotice(live, sheets) : undefined;
  return [mostPressing(live, sheets, !!question), question].flatMap((notice) => notice ?? []);
}

function mostPressing(live: LiveTable, sheets: SeatSheets, isAsked: boolean): SeatNotice | undefined {
  const { seat, table, players } = live;
  const { rematch } = table;
  if (rematch) {
    return {
      text: t('table-rematch-open'),
      action: { label: t('table-join-rematch'), run: () => go(`/t/${rematch}`) },
    };
  }
  if (table.stage === 'over') return undefined;
  if (seat === null) {
    const watching = { text: t('table-watching'), action: { label: t('table-ask-seat'), run: sheets.ask } };
    return visitorNotice(live, sheets, gameSpec(table.game).hasRounds) ?? watching;
  }
  const back = () => live.send({ type: 'back' });
  if (table.ended) return { text: t('table-discarded'), action: { label: t('table-keep'), run: back } };
  if (players[seat].covered) {
    return { text: t('table-you-are-covered'), action: { label: t('table-take-back'), run: back } };
  }
  const missed = table.waiting.find((each) => players[each]?.away && !players[each].covered);
  if (missed === undefined || isAsked) return undefined;
  const run = () => live.send({ type: 'cover', seat: missed });
  return {
    text: t('table-is-away', { name: players[missed].name }),
    action: { label: t('table-cover'), run },
  };
}
