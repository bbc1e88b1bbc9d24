import { gameSpec } from '../../games';
import { go } from '../../lib/router.svelte';
import type { LiveTable } from '../../lib/table/live.svelte';
import { t } from '../../lib/words.svelte';
import { questionNotice, visitorNotice, type SeatNotice, type SeatSheets } from '../lobby';

/** The most pressing notice at a table that has started. */
export function seatNotice(live: LiveTable, sheets: SeatSheets): SeatNotice | undefined {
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
  const question = questionNotice(live, sheets);
  if (question) return question;
  if (table.ended) return { text: t('table-discarded'), action: { label: t('table-keep'), run: back } };
  if (players[seat].covered) {
    return { text: t('table-you-are-covered'), action: { label: t('table-take-back'), run: back } };
  }
  const missed = table.waiting.find((each) => players[each]?.away && !players[each].covered);
  if (missed === undefined) return undefined;
  const run = () => live.send({ type: 'cover', seat: missed });
  return {
    text: t('table-is-away', { name: players[missed].name }),
    action: { label: t('table-cover'), run },
  };
}
