import { setting } from '../setting.svelte';
import { stored } from '../storage';
import type { Settings } from '../wire';
import { t } from '../words.svelte';

export type Pace = Required<Settings>['pace'];

export const PACES: Pace[] = ['slow', 'human', 'quick', 'instant'];

/** A released version remembered a pace only for daily deals, as a switch. */
const wantedQuickDeals = stored('deal-quick-bots', 1, false).get();

/** The pace that this browser last chose for its bots. */
export const rememberedPace = setting<Pace>('pace', wantedQuickDeals ? 'quick' : 'human');

/** Whether a table makes the player's forced passes, when they are alone with bots. */
export const autoPassAlone = setting('auto-pass-alone', true);

export function paceOptions(): { value: Pace; label: string }[] {
  return PACES.map((value) => ({ value, label: t(`ui-pace-${value}`) }));
}
