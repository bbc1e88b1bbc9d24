import { FluentBundle, FluentResource, FluentType, type FluentValue } from '@fluent/bundle';
import { josa } from './josa';

export type Lang = 'en' | 'ko';
export type Params = Record<string, unknown>;

export type Say = (id: string, params?: Params) => string;
export type CardNamer = (card: string, say: Say) => string;

function plain(value: FluentValue): unknown {
  return value instanceof FluentType ? value.valueOf() : value;
}

function fluentArguments(params: Params): Record<string, string | number> {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(
    given.map(([name, value]) => {
      if (Array.isArray(value)) return [name, value.join(' ')];
      return [name, typeof value === 'number' ? value : String(value)];
    }),
  );
}

/** One language's messages, with the functions that the server's catalogue also has. */
export class Catalogue {
  readonly #bundle: FluentBundle;
  readonly #nameCard: CardNamer;
  /** Most readers never need the other language. */
  readonly #unread: string[] = [];

  constructor(lang: Lang, nameCard: CardNamer) {
    this.#nameCard = nameCard;
    this.#bundle = new FluentBundle(lang, {
      useIsolating: false,
      functions: {
        JOSA: ([word, particles]) => josa(String(plain(word)), String(particles)),
        RANK: ([rank]) => this.say('rank', { rank: plain(rank) }),
        COMBINATION: ([kind, rank, size]) =>
          this.say('combination', { kind: plain(kind), rank: plain(rank), size: plain(size) }),
        CARD: ([card]) => this.card(String(card)),
      },
    });
  }

  add(source: string): void {
    this.#unread.push(source);
  }

  /** Reads what has been added, which is otherwise left until a message is needed. */
  read(): void {
    for (const source of this.#unread.splice(0))
      this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  has(id: string): boolean {
    this.read();
    return this.#bundle.hasMessage(id);
  }

  /** `id.attribute` reads an attribute. A fault in a message is logged, which fails the browser tests. */
  say(id: string, params: Params = {}): string {
    this.read();
    const [name, attribute] = id.split('.');
    const message = this.#bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) {
      console.error(`There is no message ${id}`);
      return id;
    }
    const errors: Error[] = [];
    const text = this.#bundle.formatPattern(pattern, fluentArguments(params), errors);
    for (const error of errors) console.error(`Message ${id}: ${error.message}`);
    return text;
  }

  card(card: string): string {
    return this.#nameCard(card, (id, params) => this.say(id, params));
  }
}
