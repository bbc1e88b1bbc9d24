import type { Entry } from '../../../lib/wire';

// A host's pace, at which a caption can be read as well as heard. A digit or a Latin letter is one syllable.
const MS_A_WORD = 60_000 / 150;
const MS_A_SYLLABLE = 60_000 / 270;
const TO_LOOK_MS = 1300;
const MOVE_MS = { least: 800, most: 1600 };

const movesOf = ({ example }: Entry) => (example?.frames.length ?? 1) - 1;

/** How long a step of the film stays: until its words are read and its moves are made, and a moment more. */
export function duration(step: Entry, lang: 'en' | 'ko'): number {
  const words = step.say[lang];
  const reading =
    lang === 'ko'
      ? (words.match(/[가-힣0-9A-Z]/g)?.length ?? 0) * MS_A_SYLLABLE
      : words.split(' ').length * MS_A_WORD;
  return Math.max(reading, movesOf(step) * MOVE_MS.least) + TO_LOOK_MS;
}

/** The moves are spread over the words. */
export function movesMade(step: Entry, lang: 'en' | 'ko', elapsed: number): number {
  return Math.floor(elapsed / Math.min(MOVE_MS.most, (duration(step, lang) - TO_LOOK_MS) / movesOf(step)));
}
