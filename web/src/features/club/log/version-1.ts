// Clubs of version 1, in which the latest edit of a key counted, and members wrote results under `entered:`.
// Their edits are played in order, and an edit of today's form is written whenever a record changes.
// Migration 0006 does the same on the server, with the same ids.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { byTime, type Edit } from '../../../lib/log/edits';
import { same } from '../../../lib/values';
import { idOf, kindOf } from './records';
import { changeOf } from './versions';

type Fields = Record<string, unknown>;

const fieldsOf = (edit?: Edit) => (edit?.value instanceof Object ? (edit.value as Fields) : undefined);

/** Undoing any of these undoes the edit. */
function changesOf(edit: Edit): string[] {
  const confirms = fieldsOf(edit)?.confirms;
  return typeof confirms === 'string' ? [changeOf(edit), confirms] : [changeOf(edit)];
}

function append<T>(lists: Map<string, T[]>, key: string, ...items: T[]): void {
  if (!lists.get(key)?.push(...items)) lists.set(key, items);
}

class OldClub {
  readonly edits = new Map<string, Edit[]>();
  readonly undone = new Set<string>();

  #kept(key: string): Edit[] {
    const all = this.edits.get(key) ?? [];
    return this.undone.size ? all.filter((edit) => !changesOf(edit).some((it) => this.undone.has(it))) : all;
  }

  /** Its value in today's form, and the edit that gave it its place in lists. */
  record(key: string): [value: unknown, first?: Edit] {
    const kept = this.#kept(key);
    if (kindOf(key) !== 'result') return [kept.at(-1)?.value ?? null, kept[0]];
    // With `false`, the organiser gave a table back to the members.
    const [own, entered] = [kept.at(-1)?.value === false ? [] : kept, this.#kept(`entered:${idOf(key)}`)];
    const [first] = [...own.slice(0, 1), ...entered.slice(0, 1)].sort(byTime);
    const score = fieldsOf(own.at(-1) ?? entered.at(-1));
    const { game, day, sides } = fieldsOf(this.#kept(`table:${idOf(key)}`).at(-1)) ?? score ?? {};
    if (!score || score.live || !game) return [null, first];
    const { scores, places, rounds, counts } = score;
    return [{ game, day, sides, scores, places, rounds, counts, state: own[0] && 'confirmed' }, first];
  }
}

function convert(old: Edit[]): Edit[] {
  const [club, converted] = [new OldClub(), [] as Edit[]];
  const [latest, touched, extra] = [
    new Map<string, Edit>(),
    new Map<string, string[]>(),
    new Map<string, number>(),
  ];
  for (const edit of old.sort(byTime)) {
    const [kind, id, change] = [kindOf(edit.key), idOf(edit.key), changeOf(edit)];
    const own = kind === 'entered' ? `result:${id}` : edit.key;
    const keys = kind === 'table' ? [own, `result:${id}`] : [own];
    append(club.edits, edit.key, edit);
    for (const each of changesOf(edit)) append(touched, each, ...keys);
    if (kind === 'undone') club.undone[edit.value ? 'add' : 'delete'](id);

    for (const key of kind === 'undone' ? keys.concat(touched.get(id) ?? []) : keys) {
      const [[value, first = edit], before] = [club.record(key), latest.get(key)];
      const order = String(first.at).padStart(15, '0') + first.id;
      if (
        value === null
          ? (before?.value ?? null) === null
          : before?.order === order && same(value, before.value)
      )
        continue;
      if (key !== own) extra.set(change, (extra.get(change) ?? 0) + 1);
      const made = {
        id: key === own ? edit.id : change + (0x100000 - (extra.get(change) as number)).toString(16),
        key,
        value,
        replaces: before ? [before.id] : [],
        order,
        at: edit.at,
      };
      latest.set(key, made);
      converted.push(made);
    }
  }
  return converted;
}

/** A browser's or a backup's edits, which may be of both versions, in today's form and each once. */
export function upgraded(edits: Edit[]): Edit[] {
  const once = (some: Edit[]) => [...new Map(some.map((edit) => [edit.id, edit])).values()];
  const old = edits.filter(({ order }) => !order);
  return once(old.length ? [...convert(once(old)), ...edits.filter(({ order }) => order)] : edits);
}

/** Its tables have no codes, and their shared pads have this id. `opening` is the id of the pad's first edit. */
export function oldPadId(membersKey: string, opening: string): string {
  const secret = bytesToHex(sha256(utf8ToBytes(membersKey))).slice(0, 24);
  return (BigInt(`0x${secret}`) ^ BigInt(`0x${opening}`)).toString(16).padStart(24, '0');
}
