import type { Player } from '../../../lib/table/driver';
import type { ParadeKeepOutcome, ParadePlayOutcome, ParadeView } from '../../../lib/wire';
import { cardName, listOf, t } from '../../../lib/words.svelte';
import { who } from './seats';

/** The two lines above the hand. */
export interface Prompt {
  headline: string;
  detail: string;
  tone?: 'turn' | 'good' | 'warning';
}

function scoreChange(view: ParadeView, after: number): string {
  const before = view.score.totals[view.seat ?? 0];
  return t(before === after ? 'parade-score-stays' : 'parade-score-change', { before, after });
}

function lastPlay(view: ParadeView, players: Player[]): string {
  const last = view.log.filter((event) => event.kind === 'played').at(-1);
  if (!last) return t('parade-goal');
  const params = { ...who(last.seat, view, players), card: cardName(last.card), count: last.taken.length };
  return t('parade-last-play', params);
}

/** Whom the table is waiting for, and what has just happened. */
export function waitingPrompt(view: ParadeView, players: Player[]): Prompt {
  if (view.phase === 'deal') return { headline: t('parade-dealing'), detail: t('parade-goal') };
  const names = listOf(view.waiting.map((seat) => players[seat].name));
  const detail = view.phase === 'keep' ? t('parade-all-keep') : lastPlay(view, players);
  return { headline: t('table-waiting-for', { names }), detail };
}

export function turnPrompt(view: ParadeView, players: Player[]): Prompt {
  const hasPlayed = view.log.some((event) => event.kind === 'played' && event.seat === view.seat);
  return {
    headline: t(view.last_turns === null ? 'table-your-turn' : 'parade-your-last-turn'),
    detail: hasPlayed ? lastPlay(view, players) : t('parade-how'),
    tone: 'turn',
  };
}

export function playPrompt(view: ParadeView, players: Player[], play: ParadePlayOutcome): Prompt {
  const count = play.taken.length;
  const headline = `${t('parade-takes', { count })} · ${scoreChange(view, play.score)}`;
  if (play.sixth_colour) return { headline, detail: t('parade-sixth-colour'), tone: 'warning' };
  const onTurn = view.waiting.includes(view.seat ?? 0);
  const detail = onTurn ? t('parade-tap-again') : waitingPrompt(view, players).headline;
  return { headline, detail, tone: count ? undefined : 'good' };
}

export function keepPrompt(view: ParadeView, keep: ParadeKeepOutcome | undefined): Prompt {
  if (!keep) return { headline: t('parade-choose-two'), detail: t('parade-choose-two-detail'), tone: 'turn' };
  return { headline: t('parade-these-two'), detail: scoreChange(view, keep.score), tone: 'turn' };
}
