import { go } from '../../lib/router.svelte';
import type { LiveTable } from '../../lib/table/live.svelte';
import { t } from '../../lib/words.svelte';

export interface SeatNotice {
  text: string;
  action?: { label: string; run: () => void };
}

/** What a player should know about the table itself, with the one thing that they can do about it. */
export function seatNotice(live: LiveTable): SeatNotice | undefined {
  const { seat, table, players } = live;
  const { rematch } = table;
  if (rematch) {
    return {
      text: t('table-rematch-open'),
      action: { label: t('table-join-rematch'), run: () => go(`/t/${rematch}`) },
    };
  }
  if (table.stage === 'over') return undefined;
  if (seat === null) return { text: t('table-watching') };
  if (players[seat].covered) {
    const run = () => live.send({ type: 'back' });
    return { text: t('table-you-are-covered'), action: { label: t('table-take-back'), run } };
  }
  const missed = table.waiting.find((each) => players[each]?.away && !players[each].covered);
  if (missed === undefined) return undefined;
  const run = () => live.send({ type: 'cover', seat: missed });
  return {
    text: t('table-is-away', { name: players[missed].name }),
    action: { label: t('table-cover'), run },
  };
}
