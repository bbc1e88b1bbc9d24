// A typed position, and its address. docs/positions.md has each game's fields.
import type { Component } from 'svelte';
import type { Option, OptionValues } from './declaration';

/** The JSON that `GameCoach.posed` reads. Cards are text, with spaces between them. */
export interface Asked {
  hand?: string;
  options?: OptionValues;
}

/** In an address, `/` parts the cards of `rows`, a comma the `numbers`, and `x` is a number that is not known. */
export type FieldKind = 'text' | 'cards' | 'rows' | 'number' | 'numbers';

export interface PositionProps<A> {
  asked: A;
  /** Sets these fields. */
  onchange: (change: A) => void;
  /** Opens the card picker for a place, or with null, closes it. */
  onfill: (place: string | null) => void;
}

/** What the page for any position needs of a game. */
export interface PositionPart<A extends Asked = Asked> {
  fields: Record<Exclude<keyof A, 'options'>, FieldKind>;
  /** Matches a card that the page can draw. */
  drawn: RegExp;
  /** Any position that takes little work. */
  example: A;
  /** What each seat is called, the asker's first. */
  names(asked: A): string[];
  /** The place that needs cards before there can be advice. */
  lacking(asked: A): string | undefined;
  Picker: Component<PositionProps<A> & { place: string }>;
  /** The hand and the table. */
  Cards: Component<PositionProps<A>>;
  /** All that may be left out. */
  Details: Component<PositionProps<A>>;
}

function write(value: unknown): string {
  if (!Array.isArray(value)) return String(typeof value === 'boolean' ? Number(value) : (value ?? ''));
  if (value.every((each) => each === null || each === '')) return '';
  return typeof value[0] === 'string' ? value.join('/') : value.map((each) => each ?? 'x').join(',');
}

export function positionPath<A extends Asked>(game: string, { hand, options, ...more }: A): string {
  const query = Object.entries({ hand, ...more, ...options })
    .map(([name, value]) => `${name}=${encodeURIComponent(write(value))}`)
    .filter((pair) => !pair.endsWith('='))
    .join('&')
    .replace(/%20/g, '+')
    .replace(/%2F|%2C/g, decodeURIComponent);
  return `/analyse/${game}${query && `?${query}`}`;
}

/** What is no number stays text, so that the refusal can name it. */
const readNumber = (text: string) => (/^-?\d+$/.test(text) ? Number(text) : text);

const READERS: Record<FieldKind, (text: string) => unknown> = {
  text: (text) => text,
  cards: (text) => text,
  rows: (text) => text.split('/'),
  number: readNumber,
  numbers: (text) => text.split(',').map((each) => (each === 'x' ? null : readNumber(each))),
};

/** The position in an address. A chat may have added the sentence's punctuation to its end. */
export function readPosition(
  query: (name: string) => string | null,
  fields: Record<string, FieldKind>,
  options: Option[],
): Asked {
  const read = (kinds: [string, (text: string) => unknown][]) =>
    Object.fromEntries(
      kinds.flatMap(([name, reader]) => {
        const text = query(name)?.replace(/[.,;:!)\]。…]+$/, '');
        return text ? [[name, reader(text)]] : [];
      }),
    );
  const readSwitch = (text: string) => ({ 0: false, 1: true })[text] ?? text;
  return {
    ...read(Object.entries(fields).map(([name, kind]) => [name, READERS[kind]])),
    options: read(options.map(({ name, kind }) => [name, kind === 'switch' ? readSwitch : readNumber])),
  } as Asked;
}

/** The coach reads more spellings than the page draws, and must not advise on cards that are out of sight. */
export function undrawnCard(asked: Asked, { fields, drawn }: Pick<PositionPart, 'fields' | 'drawn'>) {
  const kinds: Record<string, FieldKind> = fields;
  return Object.entries(asked)
    .flatMap(([name, value]) => (['cards', 'rows'].includes(kinds[name]) ? wordsOf(String(value)) : []))
    .find((word) => !drawn.test(word));
}

export function wordsOf(text = ''): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
