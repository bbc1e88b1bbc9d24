import { untrack } from 'svelte';
import { isInBrowser } from '../engine/routing';
import { randomId } from '../identity';
import { network } from '../network.svelte';
import { inTab } from '../storage';
import { toast } from '../toast.svelte';
import { TOO_OLD } from '../version';
import type {
  Done,
  FormerSeat,
  Frame as WireFrame,
  FromPage,
  Refused,
  Say,
  SeatAsk,
  TableInfo,
} from '../wire';
import { refusalText, t, type Refusal } from '../words.svelte';
import type { Countdown, Driver, Player } from './driver';
import { EngineSocket } from './engine-socket.svelte';
import { seatFace, seatName } from './names';
import { ServerSocket } from './server-socket.svelte';
import type { Heard, Socket } from './socket';

export type Phrase = Say['phrase'];
type Keyed = Extract<FromPage, { key: string }>;
type WithoutKey<Each> = Each extends Keyed ? Omit<Each, 'key'> : never;
export type TableRequest = WithoutKey<Keyed>;

const PHRASE_MS = 4000;

function tellOfEarlierMove(reply: Done | Refused): void {
  if (reply.type === 'done') toast(t('table-earlier-move-made'));
  else toast(t('table-earlier-move-not-made', { why: refusalText(reply.refusal) }), { tone: 'bad' });
}

/** A table on the server, or in this browser's engine. Until `ready`, it has no `frame` and no `table`. */
export class LiveTable implements Driver {
  readonly isLive = true;
  /** No other device can reach such a table, to watch it or to take a seat. */
  readonly inBrowser: boolean;
  readonly #socket: Socket;
  /** Requests that have no answer yet. They are sent again after a reconnect, and apply once. */
  readonly #unanswered: Record<string, { request: Keyed; answer(reply: Done | Refused): void }> = {};
  /** The moves among them, kept over a reload. */
  readonly #unsent: ReturnType<typeof inTab<Keyed[]>>;
  selected = $state.raw<string[]>([]);
  #previews: Record<number, (preview: unknown) => void> = {};
  #lastPreview = 0;
  /** What the table's `asks` and `former` call this browser. A pong tells it. */
  #visitor = $state<string>();
  #frame = $state.raw<WireFrame>();
  #phrases = $state<Record<number, Phrase | undefined>>({});
  readonly #phraseTimers: Record<number, ReturnType<typeof setTimeout>> = {};

  countdown = $state.raw<Countdown>();
  /** Why the server will not let this page in, such as a table that does not exist. */
  turnedAway = $state.raw<Refusal>();
  /** The connection has dropped and is not back yet. */
  lost = $state(false);
  /** The last phrase, as a sentence for a screen reader. */
  heard = $state('');

  constructor(id: string) {
    this.inBrowser = isInBrowser(id);
    this.#socket = new (this.inBrowser ? EngineSocket : ServerSocket)(id, {
      open: () => {
        if (!this.#visitor) this.#socket.send({ type: 'ping' });
        Object.values(this.#unanswered).forEach(({ request }) => this.#socket.send(request));
      },
      message: (message) => this.#receive(message),
      drop: () => {
        this.lost = true;
        Object.values(this.#previews).forEach((answer) => answer(null));
        this.#previews = {};
      },
    });
    this.#unsent = inTab(`unsent ${id}`);
    for (const request of this.#unsent.get() ?? []) {
      this.#unanswered[request.key] = { request, answer: tellOfEarlierMove };
    }
  }

  get ready(): boolean {
    return this.#frame !== undefined;
  }

  get frame(): WireFrame {
    return this.#frame!;
  }

  get table(): TableInfo {
    return this.frame.table;
  }

  /** Null for a spectator. */
  get seat(): number | null {
    return this.frame.seat;
  }

  get lineup(): TableInfo {
    return this.table;
  }

  get ended(): boolean {
    return this.table.stage === 'over';
  }

  get prompt(): string | undefined {
    return this.table.ended === 'given_up' ? t('table-given-up') : undefined;
  }

  get alone(): TableInfo['alone'] {
    return this.seat === null ? null : this.table.alone;
  }

  get takenBack(): number {
    return this.table.taken_back;
  }

  get isHost(): boolean {
    return this.seat !== null && this.seat === this.table.host;
  }

  /** This browser's ask for a seat. */
  get ownAsk(): SeatAsk | undefined {
    return this.table.asks.find(({ visitor }) => visitor === this.#visitor);
  }

  /** The seat that this browser once had here. */
  get former(): FormerSeat | undefined {
    return this.table.former.find(({ visitor }) => visitor === this.#visitor);
  }

  get byBot(): number[] {
    return this.table.stand_ins.map(({ event }) => event);
  }

  readonly players: Player[] = $derived(
    (this.#frame?.table.seats ?? []).map((info, seat, seats) => ({
      name: seatName(info, seat, seats),
      bot: info.kind === 'bot',
      face: seatFace(info, seat),
      unnamed: !info.name,
      away: info.kind === 'person' && !info.online,
      covered: info.covered,
      says: this.#phrases[seat] && t(`table-phrase-${this.#phrases[seat]}`),
    })),
  );

  /** Resolves with the server's answer, after the frame that the request caused. */
  request(fields: TableRequest): Promise<Done | Refused> {
    const request = { ...fields, key: randomId(12) };
    return new Promise((answer) => {
      this.#unanswered[request.key] = { request, answer };
      this.#keepUnsent();
      this.#socket.send(request);
    });
  }

  /** Like `request`, but shows a refusal as a toast. True if it was done. */
  async send(fields: TableRequest): Promise<boolean> {
    const reply = await this.request(fields);
    if (reply.type === 'refused') toast(refusalText(reply.refusal), { tone: 'bad' });
    return reply.type === 'done';
  }

  async act(action: Record<string, unknown>): Promise<Refusal | null> {
    this.endCover();
    const reply = await this.request({ type: 'move', seen: this.frame.seq, action });
    return reply.type === 'refused' ? reply.refusal : null;
  }

  endCover(): void {
    if (this.seat !== null && this.table.seats[this.seat].covered) this.send({ type: 'back' });
  }

  skipToScore(): Promise<boolean> {
    return this.send({ type: 'skip' });
  }

  select(cards: string[]): void {
    if (String(cards) !== String(untrack(() => this.selected))) this.selected = cards;
  }

  async preview(cards: string[]): Promise<unknown> {
    if (!this.#socket.up) return null;
    const id = ++this.#lastPreview;
    this.#socket.send({ type: 'preview', id, cards } as FromPage);
    return new Promise((answer) => (this.#previews[id] = answer));
  }

  say(phrase: Phrase): void {
    this.#socket.send({ type: 'say', phrase });
  }

  close(): void {
    this.#socket.close();
    this.#unsent.remove();
  }

  #keepUnsent(): void {
    const moves = Object.values(this.#unanswered).flatMap(({ request }) =>
      request.type === 'move' ? request : [],
    );
    if (moves.length) this.#unsent.set(moves);
    else this.#unsent.remove();
  }

  #receive(message: Heard): void {
    if (message.type === 'frame') this.#show(message);
    else if (message.type === 'said') this.#hear(message.seat, message.phrase);
    else if (message.type === 'bot_replaced')
      toast(t('table-bot-replaced', { name: this.players[message.seat].name }));
    else if (message.type === 'previewed') {
      this.#previews[message.id]?.(message.preview);
      delete this.#previews[message.id];
    } else if (message.type === 'pong') this.#visitor = message.visitor;
    else this.#answered(message);
  }

  #show(frame: WireFrame): void {
    const time = frame.table.countdown;
    this.countdown = time
      ? { endsAt: performance.now() + time.remaining_ms, totalMs: time.total_ms }
      : undefined;
    this.#frame = frame;
    this.lost = false;
  }

  #hear(seat: number, phrase: Phrase): void {
    this.#phrases[seat] = phrase;
    this.heard = `${this.players[seat]?.name}: ${t(`table-phrase-${phrase}`)}`;
    clearTimeout(this.#phraseTimers[seat]);
    this.#phraseTimers[seat] = setTimeout(() => (this.#phrases[seat] = undefined), PHRASE_MS);
  }

  #answered(reply: Done | Refused): void {
    if (reply.type === 'refused' && reply.final) {
      this.turnedAway = reply.refusal;
      this.close();
    } else if (reply.key !== null) {
      this.#unanswered[reply.key]?.answer(reply);
      delete this.#unanswered[reply.key];
      this.#keepUnsent();
    } else if (reply.type === 'refused') {
      // A refusal without a key may be the only answer that a preview gets.
      Object.values(this.#previews).forEach((answer) => answer(null));
      if (reply.refusal.code === TOO_OLD) network.askToReload();
      else toast(refusalText(reply.refusal), { tone: 'bad' });
    }
  }
}
