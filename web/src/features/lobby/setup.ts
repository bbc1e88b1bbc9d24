import { setting } from '../../lib/setting.svelte';
import type { LEVELS } from '../../lib/table/names';
import type { Configure, Settings, TableInfo } from '../../lib/wire';
import { t } from '../../lib/words.svelte';

export type Level = (typeof LEVELS)[number];

/** All that a host chooses about a table. */
export interface Setup {
  players: number;
  options: Configure['options'];
  settings: Required<Settings>;
}

export const HIGHEST_TARGET = 100_000;

/** The level that this browser last chose for its bots. */
export function rememberedLevel() {
  return setting<Level>('bot-level', 'strong');
}

export function usualSetup(game: string): Setup {
  return {
    players: 4,
    options: game === 'tichu' ? { target: 1000, one_call_per_team: false } : { two_player_lead: true },
    settings: { window_ms: 2000, turn_seconds: 0, cover_seconds: 60, pace: 'human', hints: false },
  };
}

export function setupOf({ game, seats, options, settings }: TableInfo): Setup {
  const usual = usualSetup(game);
  return {
    players: seats.length,
    options: { ...usual.options, ...options },
    settings: { ...usual.settings, ...settings },
  };
}

/** A target score as people type it ("1,000", full-width digits), or 0 if it is none. */
export function readTarget(typed: string): number {
  const digits = typed.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= HIGHEST_TARGET ? Number(digits) : 0;
}

export function duration(seconds: number): string {
  const inMinutes = seconds >= 60 && seconds % 60 === 0;
  return inMinutes ? t('lobby-minutes', { minutes: seconds / 60 }) : t('lobby-seconds', { seconds });
}

/** What every player should know before the start, in a few words each. */
export function summary(game: string, { players, options, settings }: Setup): string[] {
  const lead = options.two_player_lead ? 'lobby-lead-of-two' : 'lobby-no-lead-of-two';
  const clock = settings.turn_seconds;
  const facts = [
    game === 'tichu' ? t('lobby-to-target', { target: options.target }) : t('lobby-seats', { players }),
    options.one_call_per_team && t('lobby-one-call'),
    game === 'parade' && players === 2 && t(lead),
    game === 'tichu' && t('lobby-window-of', { time: duration(settings.window_ms / 1000) }),
    clock ? t('lobby-clock-of', { time: duration(clock) }) : t('lobby-no-clock'),
    settings.hints && t('lobby-hints-on'),
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
