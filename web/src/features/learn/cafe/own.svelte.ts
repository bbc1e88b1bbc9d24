// The profile that an owner is writing on this device.
import { setting } from '../../../lib/setting.svelte';
import { cafe, lastScanned, leaveCafe, tidyProfile, writeCode, type Profile } from '../../house';

const saved = setting<Profile | null>('cafe-profile', null);
/** All that a device has of a card that was made before there were profiles. */
const nameAlone = setting('cafe-name', '');

/** A card that was scanned since the form was last changed, and says something else. */
export function otherCard(): Profile | undefined {
  const scanned = lastScanned();
  if (!saved.value || !scanned) return undefined;
  return writeCode(tidyProfile(scanned)) === writeCode(tidyProfile(saved.value)) ? undefined : scanned;
}

export const own = {
  /** It starts from the card that was scanned, so an owner can go on from any phone. */
  get value(): Profile {
    return otherCard() ?? saved.value ?? cafe() ?? { name: nameAlone.value, greeting: '', games: {} };
  },
  set value(profile: Profile) {
    saved.value = profile;
    // Or the script and the player aid would go on showing the card as it was.
    leaveCafe();
  },
};

/** For the script and the player aid: the café that was scanned, or else the owner's own. */
export function hostsCafe(): Profile | undefined {
  return cafe() ?? (saved.value ? tidyProfile(saved.value) : undefined);
}
