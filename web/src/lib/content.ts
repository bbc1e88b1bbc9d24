// The files under `content/`, as `hanpan.teach` builds them.

import { GATEWAY_ERRORS } from './api';
import { network } from './network.svelte';
import type { Frame } from './table/driver';
import type {
  Aid,
  Chapter,
  Course,
  Film,
  Glossary,
  Guide,
  Help,
  House,
  Lesson as AnyLesson,
  LessonMove,
  LessonScene,
  Mistake,
  Previews,
  Questions,
  Rules,
  Text,
} from './wire';
import { lang, type Refusal } from './words.svelte';

export function said(text: Text): string {
  return text[lang()].replaceAll('**', '');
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
/** What some cards would do if they were played. A game's own previews say more. */
export interface Preview {
  refusal: Refusal | null;
}

/** The generated type, with what a lesson needs to know of any game's frames and moves. */
export interface Scene extends LessonScene {
  frames: LessonFrame[];
  moves: (LessonMove & { action: Action; frame: LessonFrame })[];
  mistakes: (Mistake & { action: Action })[];
  previews: (Previews & { distinct: Preview[] }) | null;
}
export interface Lesson extends Omit<AnyLesson, 'scenes'> {
  scenes: Scene[];
}

export interface Content {
  course: Course;
  film: Film;
  guide: Guide;
  help: Help;
  rules: Rules;
  glossary: Glossary;
  questions: Questions;
  aid: Aid;
  house: House;
  script: Record<string, Chapter[]>;
  [guide: `guide-${string}`]: Guide;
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
