// All the small values in the browser's storage: choices, lessons done and the café's form.
import { BadBackup, type BackupPart, type Note } from '../../lib/backup';
import { rereadSettings } from '../../lib/setting.svelte';
import { savedValues, stored, type Saved } from '../../lib/storage';
import { t } from '../../lib/words.svelte';
import { checksum, dataIn, fileOf } from '../../lib/backup-checksum';

const FORMAT = 'hanpan-settings';
const CAFE_FORM = 'cafe-profile';
/**
 * A name with a dot is one of many, such as a pad, and it and the clubs have parts of their own. The token would
 * let whoever is given the file play in this browser's seats. A visit to a café ends with the evening.
 */
const LEFT_OUT = /\.|^(clubs|pads-|token$|cafe-visit$)/;
/** These collect things, so both sides' are kept. Of any other, this browser's stands. */
const COLLECTIONS = ['learn', 'guide', 'uploads', 'challenges-sent'];

type Values = Record<string, Saved>;

function ownValues(): Values {
  return Object.fromEntries(Object.entries(savedValues()).filter(([name]) => !LEFT_OUT.test(name)));
}

function joined(here: unknown, file: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(file)) {
    const known = new Set(here.map((each) => each?.id ?? each));
    return [...here, ...file.filter((each) => !known.has(each?.id ?? each))];
  }
  if (!here || !file || typeof here !== 'object' || typeof file !== 'object') return here ?? file;
  const both = Object.entries(here).map(([key, value]) => [key, joined(value, Object(file)[key])]);
  return { ...file, ...Object.fromEntries(both) };
}

function write(name: string, { v, data }: Saved): void {
  const isKept = stored<unknown>(name, v, null).set(data);
  rereadSettings();
  if (!isKept) throw new BadBackup('backup_no_room');
}

function otherForm(here: Saved, given: Saved): Note {
  const nameIn = ({ data }: Saved) => String(Object(data).name || t('backup-cafe-nameless'));
  function act() {
    write(CAFE_FORM, given);
    return () => write(CAFE_FORM, here);
  }
  return {
    text: () => t('backup-cafe-differs', { here: nameIn(here), given: nameIn(given) }),
    instead: { label: () => t('backup-cafe-instead'), act },
  };
}

export default {
  name: 'settings',
  formats: [FORMAT],
  async save() {
    const values = ownValues();
    const count = Object.keys(values).length;
    return { count, files: count ? [fileOf(FORMAT, values)] : [] };
  },
  async restore(file) {
    const given = Object.entries(dataIn<Values>(file)).filter(([name]) => !LEFT_OUT.test(name));
    const [own, notes] = [ownValues(), [] as Note[]];
    let added = 0;
    for (const [name, value] of given) {
      const here = own[name]?.data === null ? undefined : own[name];
      const collects = here?.v === value.v && COLLECTIONS.includes(name);
      const next = collects ? { ...value, data: joined(here.data, value.data) } : (here ?? value);
      if (name === CAFE_FORM && value.data && checksum(next) !== checksum(value))
        notes.push(otherForm(next, value));
      if (checksum(next) === checksum(own[name])) continue;
      write(name, next);
      added += 1;
    }
    return { found: given.length, added, notes };
  },
  async work() {
    const form = stored<unknown>(CAFE_FORM, 1, null).get();
    return form ? [checksum(form)] : [];
  },
} satisfies BackupPart;
