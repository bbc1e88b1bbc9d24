import { untrack } from 'svelte';
import { idsOf, missingFrom, newKey, type Edit } from '../../lib/log/edits';
import { Sync, type Request } from '../../lib/log/sync.svelte';
import { hasServer } from '../../lib/network.svelte';
import { Refused } from '../../lib/refused';
import { same } from '../../lib/values';
import {
  hasWholeLog,
  mayDeliver,
  mayEnterAt,
  requestOf,
  withLinks,
  withoutKeys,
  type ClubNews,
} from './log/access';
import { loadEdits, saveEdits } from './log/database';
import { checkLimits, editsFor, type Write } from './log/edits';
import { isForPlayers, questionsIn, type Question } from './log/questions';
import { isOpen, readClub, type ClubReading } from './log/reading';
import { idOf, type Result } from './log/records';
import { saveClub, savedClub, type Role, type SavedClub } from './log/saved';
import { undoWrites } from './log/undo';
import { changeOf, newsAmong, stateOf } from './log/versions';

/** An open club. Every change is a few edits, which are stored at once. `clubs.ts` opens one. */
export class Club {
  readonly id: string;
  readonly reading: ClubReading;
  /** Those about what this phone may enter. */
  readonly questions: Question[];
  readonly sync: Sync<ClubNews>;
  #saved: SavedClub;
  #edits: Edit[];
  #followers = 0;
  readonly #deliverable: Edit[];
  readonly #tabs: BroadcastChannel;
  /** False once the browser has refused to store an edit. */
  kept = $state(true);

  constructor(saved: SavedClub, edits: Edit[], first: ClubReading) {
    this.id = saved.id;
    this.#saved = $state.raw(saved);
    this.#edits = $state.raw(edits);
    this.reading = $derived((this.#edits !== edits && readClub(this.#edits)) || first);
    this.questions = $derived(
      questionsIn(this.reading).filter(({ key }) => mayEnterAt(this.#saved, idOf(key))),
    );
    this.#deliverable = $derived(this.#edits.filter((edit) => mayDeliver(this.#saved, edit)));
    this.sync = new Sync({
      request: () => this.#request,
      edits: () => this.#deliverable,
      receive: (news, request) => this.#receive(news, request),
      end: (request) => this.#isCurrent(request) && this.note(withoutKeys(this.#saved, request.keys)),
    });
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

  /** Whether this phone may enter results of any match. */
  get mayEnter(): boolean {
    return hasWholeLog(this.#saved);
  }

  /** Whether this phone may enter, correct or delete this result. */
  mayChange(id: string): boolean {
    return this.isOrganiser || (mayEnterAt(this.#saved, id) && isOpen(this.reading, id));
  }

  mayAnswer(question: Question): boolean {
    return this.isOrganiser || (isForPlayers(this.reading, question) && this.mayChange(idOf(question.key)));
  }

  get #request(): Request | undefined {
    return hasServer ? requestOf(this.#saved) : undefined;
  }

  get shared(): boolean {
    return this.#request !== undefined;
  }

  /** An answer says nothing of the links if this tab or another has changed them since it was asked for. */
  #isCurrent(request: Request): boolean {
    this.note({});
    return same(request, this.#request);
  }

  #receive({ edits, links, replaced, alone }: ClubNews, request: Request): void {
    const isCurrent = this.#isCurrent(request);
    // What a lesser link is sent lacks the tables' codes.
    if (links.members || !this.mayEnter) this.add(edits);
    if (isCurrent) this.note({ ...withoutKeys(this.#saved, replaced), ...withLinks(this.#saved, links) });
    if (!this.#saved.links?.[this.#saved.role]) this.note({ shutOut: alone || undefined });
    if (this.sync.isUpToDate) this.note({ unsent: undefined });
  }

  /** Changes what this browser knows of the club besides its edits. */
  note(fields: Partial<SavedClub>): void {
    const stored = savedClub(this.id);
    const saved = { ...(stored ?? this.#saved), ...fields };
    if (!same(saved, this.#saved)) this.#saved = saved;
    if (!stored || same(saved, stored)) return;
    saveClub(saved);
    this.#tabs.postMessage('changed');
  }

  async #reread(): Promise<void> {
    this.#take(await loadEdits(this.id));
    this.note({});
  }

  #take(edits: Edit[]): Edit[] {
    const news = edits.length ? newsAmong(edits, this.#edits) : [];
    if (news.length) this.#edits = [...missingFrom(news, this.#edits), ...news];
    return news;
  }

  add(edits: Edit[]): void {
    const news = this.#take(edits);
    if (!news.length) return;
    this.note({ name: this.reading.about.name });
    saveEdits(this.id, news).then(
      () => this.#tabs.postMessage('changed'),
      () => (this.kept = false),
    );
  }

  /** Makes one change of the writes just as they are, and returns its id. */
  write(writes: Write[]): string | undefined {
    if (!writes.length) return undefined;
    const edits = editsFor(writes, this.reading);
    this.note({ unsent: true });
    this.add(edits);
    if (this.shared) this.sync.nudge();
    return changeOf(edits[0]);
  }

  /** What somebody does on a page. Returns the change's id, for `undo`. Throws `Refused`. */
  change(writes: Write[]): string | undefined {
    checkLimits(this.reading, writes);
    return this.write(this.isOrganiser ? writes : writes.map((write) => this.#asEntry(write)));
  }

  /** A member's result is final but not confirmed, and leaves standing what waits for the organiser. */
  #asEntry([key, value, seen]: Write): Write {
    if (!key.startsWith('result:')) throw new Refused('club_not_allowed');
    if (!this.mayChange(idOf(key))) throw new Refused('club_confirmed');
    const versions = idsOf(this.reading.versions.get(key)?.filter((edit) => !stateOf(edit)) ?? []);
    const entry = value && { ...(value as Result), state: undefined };
    return [key, entry, versions.filter((id) => seen?.includes(id) ?? true)];
  }

  /** Throws `Refused` if later changes stand in the way. */
  undo(change: string, undone = true): void {
    this.change(undoWrites(this.reading, this.#edits, change, undone));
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

  /** Throws an ApiError. If the connection is lost halfway, the link is replaced as soon as it is back. */
  async replaceLink(role: Role): Promise<void> {
    await this.sync.deliver();
    this.note({ ...withLinks(this.#saved, { [role]: newKey() }), unsent: true });
    await this.sync.deliver();
  }

  /** For an organiser who is shut out. The copy becomes another club, which never merges with the first. */
  goOnAlone(): void {
    const clubId = newKey();
    this.note({ clubId, links: undefined, former: {}, codes: undefined, shutOut: undefined });
    this.write([['club', { ...this.reading.about, id: clubId }]]);
  }
}
