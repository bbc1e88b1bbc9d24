// The files under `content/`, as `hanpan.teach` builds them.

import { GATEWAY_ERRORS } from './api';
import { network } from './network.svelte';
import type { Frame } from './table/driver';
import { lang, type Lang, type Refusal } from './words.svelte';

/** `**Stars**` mark a word where it is explained, and each line is a paragraph. */
export type Text = Record<Lang, string>;

export function said(text: Text): string {
  return text[lang()].replaceAll('**', '');
}

export interface CardsFigure {
  show: 'cards';
  /** `?` lies face down. */
  cards: string[];
  points: number | null;
}
export interface PlayFigure {
  show: 'play';
  /** Empty for a pass. */
  cards: string[];
  on: string[];
  hand: string[];
  wish: number | null;
  verdict: boolean;
  reason: Text;
}
export interface SumFigure {
  show: 'sum';
  card_points: number[];
  points: number[];
}
export interface LineFigure {
  show: 'line';
  line: string[];
  play: string;
  safe: number;
  takes: string[];
  /** The card has only just been laid down: nothing is counted yet. */
  bare: boolean;
  why: ('colour' | 'value')[];
}
export interface TallyFigure {
  show: 'tally';
  collections: { cards: string[]; flipped: boolean; points: number }[][];
  scores: number[];
}
export interface SeatsFigure {
  show: 'seats';
  cards: number;
  arrows: 'none' | 'turn' | 'exchange';
}
export type Figure = { label: Text | null } & (
  CardsFigure | PlayFigure | SumFigure | LineFigure | TallyFigure | SeatsFigure
);

export interface Entry {
  id: string;
  title: Text;
  say: Text;
  figures: Figure[];
}
export interface Question {
  id: string;
  say: Text;
  figure: Figure;
  choices: { say: Text }[];
  right: number;
  hint: Text;
  why: Text;
}
export interface Chapter {
  title: Text;
  entries: Entry[];
}
export interface Term {
  word: Text;
  also: string[];
  say: Text;
}

export interface Listed {
  id: string;
  title: Text;
  cover: string;
}
export interface Course {
  lessons: Listed[];
  puzzles: Listed[];
}

/** Any move of any game. */
export interface Action {
  do: string;
  cards?: string[];
  card?: string;
  phoenix?: number | null;
  wish?: number | null;
  to?: number;
}
export type LessonFrame = Frame<{ hand: string[]; counts: number[] }, unknown, { kind: string }>;
export interface Step {
  id: string;
  say: Text;
  hint: Text | null;
  point: boolean;
  choices: { say: Text }[];
}
/** What some cards would do if they were played. A game's own previews say more. */
export interface Preview {
  refusal: Refusal | null;
}

export interface Scene {
  step: number;
  /** The table as the scene finds it, and then after each move that leads up to the step. */
  frames: LessonFrame[];
  moves: { action: Action; frame: LessonFrame; next: number }[];
  mistakes: { action: Action; say: Text }[];
  previews: { distinct: Preview[]; by_selection: number[] } | null;
  /** Where a step with no move leads. */
  next: number | null;
  /** The place of the right choice, in a step that asks a question. */
  right: number | null;
}
export interface Lesson {
  title: Text;
  steps: Step[];
  scenes: Scene[];
}

export interface Content {
  course: Course;
  guide: { slides: (Entry | Question)[] };
  rules: { chapters: Chapter[] };
  glossary: { terms: Term[] };
  aid: { motto: Text; columns: Entry[][] };
  script: Record<string, Entry[]>;
  [lesson: `lessons/${string}`]: Lesson;
}

const loaded = new Map<string, Promise<unknown>>();

async function fetchJson(path: string): Promise<unknown> {
  for (;;) {
    try {
      const response = await fetch(path);
      if (response.ok) return await response.json();
      if (!GATEWAY_ERRORS.includes(response.status)) throw new Error(`${path}: ${response.status}`);
    } catch (error) {
      // A lost connection is a TypeError, whether before the answer or in the middle of it.
      if (!(error instanceof TypeError)) throw error;
    }
    await network.whenBack();
  }
}

/** Waits out a lost connection. It fails only if the site has no such file. */
export function load<Name extends keyof Content>(game: string, name: Name): Promise<Content[Name]> {
  const path = `content/${game}/${name}.json`;
  if (!loaded.has(path)) {
    const loading = fetchJson(path);
    loaded.set(path, loading);
    loading.catch(() => loaded.delete(path));
  }
  return loaded.get(path) as Promise<Content[Name]>;
}
