// When a mistake comes back as a puzzle. Times are seconds since 1970, and days are those of the device.
import { roundsIn, type Mistake, type SavedGame } from './saved';

/** The days until it returns, after so many right answers in a row. One more solves it. */
const DAYS_AFTER = [1, 3];
export const MOST_A_DAY = 10;

export interface Puzzle {
  of: SavedGame;
  round: number;
  mistake: Mistake;
}

function startOfDay(time: number, daysLater = 0): number {
  const day = new Date(time * 1000);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater).getTime() / 1000;
}

export const isSolved = ({ right }: Mistake) => right >= DAYS_AFTER.length;
export const daysToReturn = ({ right }: Mistake) => DAYS_AFTER[right];

function dueAt(mistake: Mistake): number {
  return mistake.tried === null ? 0 : startOfDay(mistake.tried, daysToReturn(mistake));
}

export function answered(mistake: Mistake, right: boolean, now: number): Mistake {
  return { ...mistake, right: right ? mistake.right + 1 : 0, tried: now };
}

export function allPuzzles(games: SavedGame[]): Puzzle[] {
  return roundsIn(games).flatMap(
    ({ of, round, review }) => review?.mistakes.map((mistake) => ({ of, round, mistake })) ?? [],
  );
}

export function openPuzzles(games: SavedGame[]): Puzzle[] {
  return allPuzzles(games).filter(({ mistake }) => !isSolved(mistake) && !mistake.gone);
}

function roomToday(games: SavedGame[], now: number): number {
  const done = allPuzzles(games).filter(({ mistake }) => startOfDay(mistake.tried ?? 0) === startOfDay(now));
  return Math.max(0, MOST_A_DAY - done.length);
}

/** What is left for today: those that return, and then the newest game's, the costliest first. */
export function duePuzzles(games: SavedGame[], now: number): Puzzle[] {
  const isNew = ({ mistake }: Puzzle) => Number(mistake.tried === null);
  return openPuzzles(games)
    .filter(({ mistake }) => dueAt(mistake) <= now)
    .sort((a, b) => isNew(a) - isNew(b) || b.of.updated - a.of.updated || b.mistake.loss - a.mistake.loss)
    .slice(0, roomToday(games, now));
}

/** The first day after today with a puzzle. */
export function nextPuzzleDay(games: SavedGame[], now: number): number | undefined {
  const times = openPuzzles(games).map(({ mistake }) => dueAt(mistake));
  return times.length ? Math.max(startOfDay(now, 1), Math.min(...times)) : undefined;
}
