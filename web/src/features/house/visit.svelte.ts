// The café whose card this phone has scanned. It lapses, so that its rules do not follow a guest home.
import type { OptionValues } from '../../lib/declaration';
import { setting } from '../../lib/setting.svelte';
import { gameIn, type Profile } from './profile';

export const VISIT_HOURS = 12;

const visit = setting<{ profile: Profile; until: number } | null>('cafe-visit', null);

export function cafe(): Profile | undefined {
  return visit.value && Date.now() < visit.value.until ? visit.value.profile : undefined;
}

/** The card that was scanned last, even if the visit has lapsed. */
export function lastScanned(): Profile | undefined {
  return visit.value?.profile;
}

export function enterCafe(profile: Profile): void {
  visit.value = { profile, until: Date.now() + VISIT_HOURS * 3_600_000 };
}

export function leaveCafe(): void {
  visit.value = null;
}

/** The options in which the café differs from the book. Whatever starts a pad or a table begins with these. */
export function houseOptions(game: string): OptionValues {
  return gameIn(cafe(), game).options;
}
