// The profile that an owner is writing on this device.
import { setting } from '../../../lib/setting.svelte';
import { tidyProfile, type Profile } from '../../house/profile';
import { cafe, leaveCafe } from '../../house/visit.svelte';

const saved = setting<Profile | null>('cafe-profile', null);
/** All that a device has of a card that was made before there were profiles. */
const nameAlone = setting('cafe-name', '');

export const own = {
  /** A device that has none starts from the card that it scanned, so an owner can go on from any phone. */
  get value(): Profile {
    return saved.value ?? cafe() ?? { name: nameAlone.value, greeting: '', games: {} };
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
