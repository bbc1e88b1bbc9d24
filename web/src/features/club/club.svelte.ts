import { untrack } from 'svelte';
import { api, ApiError } from '../../lib/api';
import { randomId } from '../../lib/identity';
import { hasServer } from '../../lib/network.svelte';
import { missingFrom, type Edit } from '../../lib/pad/log';
import { Sync, type News } from '../../lib/pad/sync.svelte';
import { checkLimits, checkUndo, editsFor, type Write } from './log/edits';
import { changeOf, readClub, type ClubReading } from './log/reading';
import { loadEdits, saveClub, savedClub, saveEdits, type Role, type SavedClub } from './log/saved';

export interface ClubNews extends News, Required<Pick<SavedClub, 'role' | 'links' | 'pads'>> {}

const newKey = () => randomId(12);

/** An open club. Every change is a few edits, which are stored at once. `clubs.ts` opens one. */
export class Club {
  readonly id: string;
  readonly reading: ClubReading;
  readonly sync: Sync<ClubNews>;
  #saved: SavedClub;
  #edits: Edit[];
  #followers = 0;
  readonly #tabs: BroadcastChannel;
  /** False once the browser has refused to store an edit. */
  kept = $state(true);
  /** Edits that are on their way into the browser's storage. */
  storing = $state(0);

  constructor(saved: SavedClub, edits: Edit[], first: ClubReading) {
    this.id = saved.id;
    this.#saved = $state.raw(saved);
    this.#edits = $state.raw(edits);
    this.reading = $derived((this.#edits !== edits && readClub(this.#edits)) || first);
    this.sync = new Sync(this.#asSharedLog(this));
    this.#tabs = new BroadcastChannel(`club ${saved.id}`);
    this.#tabs.onmessage = () => void this.#reread();
  }

  get saved(): SavedClub {
    return this.#saved;
  }

  get edits(): Edit[] {
    return this.#edits;
  }

  get isOrganiser(): boolean {
    return this.#saved.role === 'organiser' && !this.#saved.shutOut;
  }

  get mayEnter(): boolean {
    return this.#saved.role !== 'public' && !this.#saved.shutOut;
  }

  get #path(): string | undefined {
    const { links, role, shutOut } = this.#saved;
    return hasServer && links && !shutOut ? `/clubs/${links[role]}` : undefined;
  }

  get shared(): boolean {
    return this.#path !== undefined;
  }

  #asSharedLog(club: Club) {
    return {
      get path() {
        return club.#path;
      },
      get edits() {
        return club.isOrganiser
          ? club.edits
          : club.edits.filter(({ key }) => club.mayEnter && key.startsWith('entered:'));
      },
      get fields() {
        return { game: 'club', links: club.isOrganiser ? club.saved.links : undefined };
      },
      receive({ edits, role, links, pads }: ClubNews) {
        club.add(edits);
        // The answer to an older link may arrive after a better one was opened.
        if (role === club.saved.role)
          club.note({ links: { ...links, [role]: club.saved.links?.[role] }, pads });
      },
      end() {
        const { nextKey, links } = club.saved;
        club.note(
          nextKey ? { links: { ...links, organiser: nextKey }, nextKey: undefined } : { shutOut: true },
        );
      },
    };
  }

  /** Changes what this browser knows of the club besides its edits. */
  note(fields: Partial<SavedClub>): void {
    const saved = { ...this.#saved, ...fields };
    if (JSON.stringify(saved) === JSON.stringify(this.#saved)) return;
    this.#saved = saved;
    saveClub(saved);
    this.#tabs.postMessage('changed');
  }

  async #reread(): Promise<void> {
    const news = missingFrom(this.#edits, await loadEdits(this.id));
    this.#saved = savedClub(this.id) ?? this.#saved;
    if (news.length) this.#edits = [...this.#edits, ...missingFrom(this.#edits, news)];
  }

  /** Takes in those of the edits that are new. */
  add(edits: Edit[]): void {
    const news = edits.length ? missingFrom(this.#edits, edits) : [];
    if (!news.length) return;
    this.#edits = [...this.#edits, ...news];
    this.note({ name: this.reading.about.name });
    this.storing++;
    saveEdits(this.id, news)
      .then(
        () => this.#tabs.postMessage('changed'),
        () => (this.kept = false),
      )
      .finally(() => this.storing--);
    if (this.shared) this.sync.nudge();
  }

  /** Returns the change's id, for `undo`. Throws `Refused` past the club's limits. */
  change(writes: Write[]): string | undefined {
    if (!writes.length) return undefined;
    checkLimits(this.reading, this.#edits.length, writes);
    const edits = editsFor(writes, this.#edits);
    this.add(edits);
    return changeOf(edits[0]);
  }

  /** Whether this phone may enter, correct or delete this result. */
  mayChange(id: string): boolean {
    return this.isOrganiser || (this.mayEnter && !this.reading.latest.has(`result:${id}`));
  }

  /** Where this phone writes a result. */
  resultKey(id: string): string {
    return `${this.isOrganiser ? 'result' : 'entered'}:${id}`;
  }

  /** Throws `Refused` if later changes stand in the way. */
  undo(change: string, undone = true): void {
    const writes: Write[] = [[`undone:${change}`, undone || null]];
    checkUndo(this.reading, this.#edits, writes);
    this.change(writes);
  }

  /** For an `$effect`: keeps up with the server until the returned function is called. */
  follow(): () => void {
    this.#followers++;
    if (this.shared) untrack(() => this.sync.open());
    return () => --this.#followers || this.sync.close();
  }

  share(): void {
    if (!this.#saved.links)
      this.note({ links: { organiser: newKey(), members: newKey(), public: newKey() } });
    this.sync.nudge();
  }

  /** The old link stops working at once. Throws an ApiError. */
  async replaceLink(role: Role): Promise<void> {
    await this.sync.deliver();
    // If the answer is lost, the organiser must still know the key that may now be the only one.
    const key = role === 'organiser' ? (this.#saved.nextKey ?? newKey()) : newKey();
    if (role === 'organiser') this.note({ nextKey: key });
    if (!this.#path) throw new ApiError('club_link_replaced');
    await api(`${this.#path}/links`, { body: { role, key } });
    this.note({
      links: { ...this.#saved.links, [role]: key },
      shutOut: undefined,
      ...(role === 'organiser' && { nextKey: undefined }),
    });
    this.sync.nudge();
  }
}
