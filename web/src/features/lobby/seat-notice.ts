import type { LiveTable } from '../../lib/table/live.svelte';
import type { SeatAsk } from '../../lib/wire';
import { listOf, t } from '../../lib/words.svelte';

/** What somebody should know about the table itself, with the one thing that they can do about it. */
export interface SeatNotice {
  text: string;
  action?: { label: string; run: () => void };
}

/** The sheets that a notice can open: to ask for a seat, and to answer the visitor who does. */
export interface SeatSheets {
  ask(): void;
  answer(visitor: string): void;
}

/** Who asks for what, as the table is told. */
export function askText({ players, table, seat: own }: LiveTable, { name, seat }: SeatAsk): string {
  const holder = players[seat].name;
  if (seat === own) return t('table-asks-as-you');
  if (table.seats[seat].kind === 'person') return t('table-asks-as', { name: holder });
  return name ? t('table-asks', { name }) : t('table-asks-unnamed');
}

/** For somebody seated: the first question that is theirs to answer. */
export function questionNotice(live: LiveTable, sheets: SeatSheets): SeatNotice | undefined {
  const ask = live.table.asks.find(({ deciders }) => deciders.includes(live.seat ?? -1));
  if (!ask) return undefined;
  return {
    text: askText(live, ask),
    action: { label: t('table-answer'), run: () => sheets.answer(ask.visitor) },
  };
}

function ownAskText({ table, players }: LiveTable, ask: SeatAsk, dealsAgain: boolean): string {
  if (ask.state === 'declined') return t('table-ask-declined');
  if (ask.state === 'granted') return t(dealsAgain ? 'table-ask-next-deal' : 'table-ask-next-game');
  if (ask.deciders.length) {
    return t('table-ask-waiting', { names: listOf(ask.deciders.map((seat) => players[seat].name)) });
  }
  if (table.seats[ask.seat].kind !== 'person') return t('table-ask-nobody');
  return t(table.stage === 'lobby' ? 'table-ask-lobby-empty' : 'table-ask-old-browser');
}

/** For somebody without a seat: how their ask stands, why they have no seat, or whose might be theirs. */
export function visitorNotice(
  live: LiveTable,
  sheets: SeatSheets,
  dealsAgain: boolean,
): SeatNotice | undefined {
  const { ownAsk, former, table, players } = live;
  if (ownAsk) {
    const withdraw = { label: t('ui-cancel'), run: () => live.send({ type: 'withdraw' }) };
    return {
      text: ownAskText(live, ownAsk, dealsAgain),
      action: ownAsk.state === 'declined' ? undefined : withdraw,
    };
  }
  const action = { label: t(former ? 'table-ask-back' : 'table-ask-seat'), run: sheets.ask };
  if (former) {
    const stoodUp = former.why === 'left' && former.seat === null;
    return stoodUp ? undefined : { text: t(`table-former-${former.why}`), action };
  }
  const away = players.find((player) => player.away);
  if (away) return { text: t('table-is-this-you', { name: away.name }), action };
  const full = table.seats.every(({ kind }) => kind === 'person');
  return table.stage === 'lobby' && full ? { text: t('table-other-browser'), action } : undefined;
}
