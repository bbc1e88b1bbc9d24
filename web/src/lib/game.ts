// All that the rest of the client knows of a game. Each `games/GAME/index.ts` exports one `GameSpec`.
import type { Component } from 'svelte';
import type { Say } from './catalogue';
import type { Action, Preview } from './content';
import type { DrawnFigure } from './wire';
import type { Declaration, Level, OptionValues } from './declaration';
import type { Lazy } from './lazy';
import type { PadRules } from './pad/match';
import type { PadScreens } from './pad/screens';
import type { Asked, PositionPart } from './position';
import type { TableScreen } from './table/driver';

/** The spec comes with the first page, so whatever is large or serves one page belongs in a `Lazy` part. */
export interface GameSpec extends Declaration {
  cards: Cards;
  /** Which way the turn goes, seen from above. */
  turns: 'clockwise' | 'anticlockwise';
  /** A game is several rounds, each dealt and scored by itself. */
  hasRounds: boolean;
  /** A player may pass, and sometimes must. */
  hasPasses?: boolean;
  bestScore: 'highest' | 'lowest';
  /** What the coach counts as a round's result: the lead over the other side, or one's own score. */
  result: 'lead' | 'score';
  /** What the coach measures moves in. With an outlook, from 0 to 100, its graph shows the chance of winning. */
  forecast: 'points' | 'outlook';
  /**
   * By how many points a round one bot of each level, in place of the usual level, changes its side's lead at a table
   * of the usual size. docs/progress.md says how they are measured.
   */
  botEdges: Partial<Record<Level, number>>;
  /** The options of the first game after the lessons, where they differ from the defaults. */
  firstGame?: OptionValues;
  /** Larger cards and text, as CSS lengths, for rules that would not fill their printed page. */
  printedAid?: { cardWidth: string; fontSize: string };

  table: Lazy<TablePart>;
  padRules: Lazy<PadRules>;
  padScreens: Lazy<PadScreens>;
  /** The page on which real cards are tapped in for a ruling. */
  referee: Lazy<RealCards<{ options: OptionValues }>> | Lazy<RealCards>;
  /** "What can I play?": a player taps in their real hand, and sees its plays. */
  hand: Lazy<Component<{ adviceFor: (asked: Asked) => string }>>;
  /** Any position, tapped in for advice. */
  position: Lazy<PositionPart>;
  /** Draws the kinds of figure that only this game's rules and guides have. */
  figure: Lazy<Component<FigureProps>>;
}

/** `position` is what has been tapped in, for advice on it. `options` are those that differ from the book. */
type RealCards<Props extends object = Record<never, never>> = Component<Props, { position(): Asked }>;

/** Draws a card that is given in the game's notation, or a card's back if none is. */
export type CardComponent = Component<{ card?: string; decorative?: boolean }>;

export interface Cards {
  Card: CardComponent;
  /** Any CSS colour. */
  backColour: string;
  /** Whether this is the notation of one of the game's cards. No two games may share a notation. */
  isCard(card: string): boolean;
  name(card: string, say: Say): string;
  /** The cards that stand for the game: four at home, three at a table, three on the pad, two in print. */
  covers: Record<'home' | 'table' | 'pad' | 'print', string[]>;
}

/** The table screen, and what the coach and the lessons must know to work with it. */
export interface TablePart<View = unknown> {
  Screen: TableScreen;
  /** For the card tracker: what this seat knows of each kind of card. */
  unseen(view: View): Unseen[];
  /** A seat's result in the round that has just ended, as the spec's `result` counts it. */
  lastResult(view: View, seat: number): number;
  /** The buttons that a hint points at, by their `data-testid`. */
  hintButtons(action: Action): string[];
  /** The buttons that a lesson points at. `preview` says what the move's cards would do. */
  lessonButtons(action: Action, preview: Preview | null): string[];
  /** Whether the move that the learner made is the one that a lesson wrote. */
  isLessonMove(written: Action, made: Action): boolean;
}

export interface Unseen {
  /** What is printed on cards of this kind, unless it has a `face`. */
  kind: string;
  name: string;
  /** `kind` is a card that the deck has only once, or a colour with this shape. */
  face?: 'card' | { outline: string };
  /** How many lie where the seat does not know. */
  count: number;
  /** The seat of each that is known to be in another hand, with an arrow that points there. */
  held: { seat: number; arrow: string }[];
}

export interface FigureProps {
  figure: DrawnFigure;
  /** The figure is part of a question, so it leaves out the outcome. */
  asking: boolean;
}
