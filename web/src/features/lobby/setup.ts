import { gameSpec } from '../../games';
import {
  defaultOptions,
  isInRange,
  notableOptions,
  playerCounts,
  type NumberOption,
  type OptionValues,
} from '../../lib/declaration';
import { TABLE_OPTION_WORDS } from '../../lib/option-words';
import type { Configure, Settings, TableInfo } from '../../lib/wire';
import { t } from '../../lib/words.svelte';
import { rememberedPartner, USUAL_PARTNER } from './partner';

/** All that a host chooses about a table. */
export interface Setup {
  players: number;
  options: Configure['options'];
  settings: Required<Settings>;
}

export function usualSetup(game: string, options: OptionValues = {}): Setup {
  const spec = gameSpec(game);
  return {
    players: spec.players.usual,
    options: { ...defaultOptions(spec), ...options },
    settings: { ...spec.settings, ...rememberedPartner().value },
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

/** A number as people type it ("1,000", full-width digits), or NaN if it is not one that the option takes. */
export function readOption(option: NumberOption, typed: string): number {
  const digits = typed.normalize('NFKC').replace(/[\s,]/g, '');
  return /^-?\d+$/.test(digits) && isInRange(option, Number(digits)) ? Number(digits) : NaN;
}

/** The first option whose typed number could not be read. */
export function unreadOption(game: string, { options }: Pick<Setup, 'options'>): NumberOption | undefined {
  return gameSpec(game)
    .options.filter((option) => option.kind === 'number')
    .find(({ name }) => Number.isNaN(options[name]));
}

export function duration(seconds: number): string {
  const inMinutes = seconds >= 60 && seconds % 60 === 0;
  return inMinutes ? t('lobby-minutes', { minutes: seconds / 60 }) : t('lobby-seconds', { seconds });
}

/** What every player should know before the start, in a few words each. */
export function summary(game: string, { players, options, settings }: Setup): string[] {
  const spec = gameSpec(game);
  const clock = settings.turn_seconds;
  const { conventions, calls } = settings;
  const unusualPartner = conventions !== USUAL_PARTNER.conventions || calls !== USUAL_PARTNER.calls;
  const partner = t('ui-partner-summary', { conventions: conventions ? 'on' : 'off', calls });
  const facts = [
    playerCounts(spec).length > 1 && t('lobby-seats', { players }),
    ...notableOptions(spec, players, options).map((option) =>
      TABLE_OPTION_WORDS.summary(option, options[option.name]),
    ),
    spec.has_window && t('lobby-window-of', { time: duration(settings.window_ms / 1000) }),
    clock ? t('lobby-clock-of', { time: duration(clock) }) : t('lobby-no-clock'),
    settings.hints && t('lobby-hints-on'),
    spec.teams && unusualPartner && `${t('ui-partner')}: ${partner}`,
  ];
  return facts.flatMap((fact) => fact || []);
}
