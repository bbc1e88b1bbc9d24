import { setting } from '../../lib/setting.svelte';
import type { Settings } from '../../lib/wire';

export type PartnerStyle = Required<Pick<Settings, 'conventions' | 'calls'>>;

export const USUAL_PARTNER: PartnerStyle = { conventions: true, calls: 'usual' };

/** What this browser last asked of a bot partner. */
export function rememberedPartner() {
  return setting<PartnerStyle>('bot-partner', USUAL_PARTNER);
}
