import type { Player } from '../../../lib/table/driver';
import type { Notice } from '../../../ui/table/notice';
import type { ParadeEvent, ParadeView } from '../../../lib/wire';
import { cardName, listOf, t } from '../../../lib/words.svelte';
import { who } from './seats';

/** An event in full, for the log and for a screen reader. */
export function sentence(event: ParadeEvent, view: ParadeView, players: Player[]): string {
  switch (event.kind) {
    case 'dealt':
      return t('parade-dealt', who(event.first, view, players));
    case 'played':
      return t('parade-played', {
        ...who(event.seat, view, players),
        card: cardName(event.card),
        count: event.taken.length,
        taken: listOf(event.taken.map(cardName)),
      });
    case 'last_round':
      return t(`parade-cause-${event.cause}`, who(event.seat, view, players));
    case 'ready':
      return t('parade-ready', who(event.seat, view, players));
    case 'revealed':
      return t('parade-revealed');
  }
}

export function noticeOf(event: ParadeEvent, view: ParadeView, players: Player[]): Notice {
  const text = sentence(event, view, players);
  if (event.kind !== 'last_round') return { text, cue: 'card' };
  const title = t('parade-last-round');
  return { text: `${text} ${title}`, cue: 'call', splash: { title, detail: text, icon: 'clock' } };
}

/** Who has won, once the game is over. */
export function verdict(view: ParadeView, players: Player[]): string {
  if (view.winners.length === 1) return t('parade-wins', who(view.winners[0], view, players));
  return t('parade-share-win', { names: listOf(view.winners.map((seat) => players[seat].name)) });
}
