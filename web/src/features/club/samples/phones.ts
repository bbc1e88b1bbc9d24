// For tests: phones that run the club's own code, each with its own storage, network and clock.
// A method does what one page does. Only one phone is in use at a time, and none asks for news unless it is told to.

import { afterAll, beforeEach, vi } from 'vitest';
import type { ApiOptions } from '../../../lib/api';
import { idsOf, type Edit } from '../../../lib/log/edits';
import type { Sync } from '../../../lib/log/sync.svelte';
import type { Pad } from '../../../lib/pad/pad.svelte';
import type { SavedPad } from '../../../lib/pad/saved';
import { emptyStorage } from '../../pad/samples/phones';
import type { Club } from '../club.svelte';
import type { Write } from '../log/edits';
import type { ClubReading } from '../log/reading';
import type { Table, WithId } from '../log/records';
import { ApiError, Server } from './server';

export const server = new Server();
export const world = { hasServer: true, time: 0 };
let inHand: Phone | undefined;

vi.doMock('../../../lib/network.svelte', () => world);
vi.doMock('../../../lib/site', () => ({}));
vi.doMock('../../pad/routes', () => ({ default: [] }));
vi.doMock('../../../lib/api', () => ({
  ApiError,
  api: (path: string, options: ApiOptions) => inHand!.ask(path, options),
}));
vi.doMock('../log/database', () => ({
  loadEdits: async (id: string) => inHand!.database.get(id) ?? [],
  saveEdits: async (id: string, edits: Edit[]) =>
    inHand!.database.set(id, [...(inHand!.database.get(id) ?? []), ...edits]),
  forgetEdits: async (id: string) => inHand!.database.delete(id),
}));
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
  },
);
vi.stubGlobal('AbortSignal', { timeout() {} });
Date.now = () => world.time + (inHand?.clockError ?? 0);

/** Each phone has modules of its own, since they remember which clubs are open. */
async function loadCode() {
  vi.resetModules();
  const { Sync } = await import('../../../lib/log/sync.svelte');
  Sync.prototype.nudge = () => {};
  const code = {
    ...(await import('../../../lib/pad/pad.svelte')),
    ...(await import('../../../lib/pad/saved')),
    ...(await import('../../pad/rematch')),
    ...(await import('../../pad/rules')),
    ...(await import('../../pad/sharing')),
    ...(await import('../backup')),
    ...(await import('../clubs')),
    ...(await import('../log/saved')),
    ...(await import('../results/entering')),
    ...(await import('../results/reporting')),
    ...(await import('../results/table-pad')),
  };
  await code.loadPadRules();
  return code;
}

/** The code of a refusal, if `act` throws one. */
export async function refusalOf(act: () => unknown): Promise<string | undefined> {
  try {
    await act();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return String(error.code);
  }
}

export class Phone {
  club!: Club;
  /** The pad on the screen. */
  pad?: Pad;
  isOnline = true;
  clockError = 0;
  /** Runs after the server has answered, and before the phone hears of it. */
  meanwhile?: () => unknown;
  database = new Map<string, Edit[]>();
  #storage = emptyStorage();
  #padSync?: Sync;
  #padsClub?: Club;
  /** The pad's club would not let this phone in. */
  #isRefused = false;

  constructor(readonly code: Awaited<ReturnType<typeof loadCode>>) {}

  get reading(): ClubReading {
    return this.club.reading;
  }

  use(): this {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the mocks ask which phone is in use
    inHand = this;
    globalThis.localStorage = this.#storage;
    return this;
  }

  async ask(path: string, options: ApiOptions): Promise<unknown> {
    if (!this.isOnline) throw new ApiError('offline');
    const answer = await server.answer(path, options).catch((error: unknown) => () => Promise.reject(error));
    const { meanwhile } = this;
    this.meanwhile = undefined;
    await meanwhile?.();
    this.use();
    return typeof answer === 'function' ? answer() : answer;
  }

  async forgetAll(): Promise<void> {
    const { code } = this.use();
    for (const { id } of code.savedClubs()) await code.removeClub(id);
    for (const id of code.padIds()) code.removePad(id);
  }

  async start(): Promise<void> {
    this.club = await this.use().code.startClub('Thursdays');
  }

  async join(key: string | undefined): Promise<void> {
    this.club = await this.use().code.joinClub(key ?? '');
  }

  change(writes: Write[]): string {
    return this.use().club.change(writes) as string;
  }

  /** Exchanges news with the server, if it can. */
  async sync(): Promise<void> {
    this.use();
    if (this.pad?.shared) await refusalOf(() => this.#padSync?.deliver());
    this.#report();
    if (this.club?.shared) await refusalOf(() => this.club.sync.deliver());
    if (this.#report()) await refusalOf(() => this.club.sync.deliver());
  }

  finalScore({ id }: WithId<Table>, scores: number[]): string {
    const [key, value] = this.code.tableResult(this.reading.tables.get(id)!, { scores });
    return this.change([[key, value, idsOf(this.reading.versions.get(key) ?? [])]]);
  }

  async open(saved: SavedPad): Promise<void> {
    const { code } = this.use();
    const pad = code.Pad.open(code.padRules(saved.game), saved)!;
    [this.pad, this.#padSync, this.#padsClub] = [pad, code.syncOf(pad), undefined];
    this.#isRefused = !!(await refusalOf(async () => (this.#padsClub = await code.clubOfPad(pad.saved))));
    this.club = this.#padsClub ?? this.club;
    this.#report();
  }

  /** False if this phone does not list the table. */
  async openTable({ id }: WithId<Table>): Promise<boolean> {
    const table = this.reading.tables.get(id);
    const { code } = this.use();
    if (!code.isPlayed(table)) return false;
    await this.open(code.openTablePad(this.club, table));
    return true;
  }

  async scan(table: WithId<Table>): Promise<boolean> {
    await this.join(table.code);
    await this.sync();
    return this.openTable(table);
  }

  async acceptInvite(id: string): Promise<void> {
    const { code } = this.use();
    await this.open(code.loadPad(id) ?? (await code.fetchPad(id)));
  }

  onPad(act: (pad: Pad) => unknown): void {
    act(this.use().pad!);
    this.#report();
  }

  enterRound(score: number[]): void {
    this.onPad((pad) => pad.save(pad.reading.next, pad.rules.readRound({ score }, pad.setup)));
  }

  /** What the pad says of its result. */
  get report(): string | undefined {
    if (this.#isRefused) return 'shut-out';
    const at = this.#table;
    return at && this.code.reportState(this.#padsClub!, at, this.pad!);
  }

  sendAgain(): void {
    this.use().#report(true);
  }

  get #table() {
    return this.pad && this.#padsClub && this.code.tableOf(this.#padsClub, this.pad.saved);
  }

  #report(again = false): string | undefined {
    const at = this.#table;
    return at && this.#padsClub!.write(this.code.reportWrites(this.#padsClub!, at, this.pad!, again));
  }
}

const phones: Phone[] = [];

/** New phones and an empty server. */
export async function newPhones(count: number): Promise<Phone[]> {
  await server.reset();
  world.time = Date.UTC(2026, 2, 5, 10);
  for (let index = 0; index < count; index++) {
    await phones[index]?.forgetAll();
    phones[index] = new Phone(phones[index]?.code ?? (await loadCode()));
  }
  return phones.slice(0, count);
}

export async function meet(...some: Phone[]): Promise<void> {
  for (const phone of some) phone.isOnline = true;
  for (const phone of [...some, ...some]) await phone.sync();
}

beforeEach(() => void (world.hasServer = true));
afterAll(() => server.stop());
