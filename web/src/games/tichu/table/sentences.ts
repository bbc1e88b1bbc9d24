import type { Notice } from '../../../ui/table/notice';
import { t, type Params } from '../../../lib/words.svelte';
import type { Seating } from './seating';
import type { Combination, TichuEvent } from './types';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message that may begin with "you" or with the name of a combination. */
export function sentence(id: string, params?: Params): string {
  return capitalised(t(id, params));
}

export function combinationName({ kind, rank, cards }: Combination): string {
  return t('combination', { kind, rank, size: cards.length });
}

export function callName(stake: number): string {
  return t(stake === 200 ? 'tichu-grand' : 'tichu-call');
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : minus(points);
}

export function minus(points: number): string {
  return String(points).replace('-', '−');
}

export function describe(event: TichuEvent, table: Seating): string | undefined {
  const name = 'seat' in event ? table.name(event.seat) : undefined;
  switch (event.kind) {
    case 'dealt':
      return t('tichu-round', { round: event.round });
    case 'called':
      return sentence('tichu-called', { name, call: callName(event.stake) });
    case 'exchanged':
      return sentence('tichu-exchanged', { name: table.name(event.leader) });
    case 'played': {
      const played = sentence('tichu-played', { name, play: combinationName(event.combination) });
      return event.wish ? `${played} ${t('tichu-wished', { rank: event.wish })}` : played;
    }
    case 'passed':
      return sentence('tichu-passed', { name });
    case 'wish_met':
      return sentence('tichu-wish-met', { name, rank: event.rank });
    case 'went_out':
      return sentence('tichu-went-out', { name, place: event.place });
    case 'lead_passed':
      return sentence('tichu-lead-passed', { name: table.name(event.to) });
    case 'collected': {
      const id = event.to === event.seat ? 'tichu-collected' : 'tichu-gave-trick';
      return sentence(id, { name, to: table.name(event.to), points: event.points });
    }
    case 'round_ended': {
      const [near, far] = table.teams;
      const { points } = event.result;
      const teams = { near: table.teamName(near), far: table.teamName(far) };
      return t('tichu-round-ended', { ...teams, nearPoints: points[near], farPoints: points[far] });
    }
    default:
      return undefined;
  }
}

/** A call that is made, or a double win. */
function outcomeOf(
  event: TichuEvent,
  table: Seating,
): { seat: number; title: string; detail: string } | undefined {
  const points = (worth: number) => (table.showsPoints ? ` ${signed(worth)}` : '');
  if (event.kind === 'went_out' && event.place === 1 && table.view.calls[event.seat]) {
    const { seat } = event;
    const stake = table.view.calls[seat];
    const detail = sentence('tichu-first-out', { name: table.name(seat) }) + points(stake);
    return { seat, title: t('tichu-call-made', { call: callName(stake) }), detail };
  }
  if (event.kind === 'round_ended' && event.result.double_win) {
    const { out, card_points: worth } = event.result;
    const detail = capitalised(table.names(out.slice(0, 2))) + points(worth[out[0] % 2]);
    return { seat: out[0], title: `${t('tichu-item-double-win')}!`, detail };
  }
}

export function notice(event: TichuEvent, table: Seating): Notice {
  const text = describe(event, table);
  const outcome = outcomeOf(event, table);
  if (outcome) {
    const { seat, title, detail } = outcome;
    const isOurs = table.side(seat) === 'us' || !table.choices;
    const splash = {
      title,
      detail,
      icon: 'trophy',
      tone: isOurs ? 'accent' : 'theirs',
      isOutcome: true,
    } as const;
    return { text: `${title} ${text}`, cue: isOurs ? 'win' : 'call', splash };
  }
  if (event.kind === 'called') {
    return { text, cue: 'call', splash: { title: `${callName(event.stake)}!`, detail: text } };
  }
  if (event.kind === 'played' && event.combination.kind === 'bomb') {
    const splash = { title: `${t('tichu-bomb')}!`, detail: text, icon: 'bomb', tone: 'alarm' } as const;
    return { text, cue: 'bomb', splash };
  }
  if (event.kind === 'round_ended' && table.view.winners.includes(table.near)) return { text, cue: 'win' };
  return { text, cue: event.kind === 'played' || event.kind === 'dealt' ? 'card' : undefined };
}
