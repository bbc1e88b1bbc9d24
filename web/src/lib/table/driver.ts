import type { Component, Snippet } from 'svelte';
import type { Alone } from '../wire';
import type { Refusal } from '../words.svelte';
import type { Lineup } from './lineup';

/** One moment of a game, as one seat knows it. Screens react to `events` once for each new object. */
export interface Frame<View, Choices, Event> {
  view: View;
  /** Null for a spectator and in a replay: the screen then offers no moves. */
  choices: Choices | null;
  /** What has just happened. Empty after a jump or a reconnect. */
  events: Event[];
}

export interface Player {
  name: string;
  bot?: boolean;
  /** Which of the bots it is, from 1. It goes with the made-up name. */
  face?: number;
  /** The page made the name up, so its initial would mean nothing. */
  unnamed?: boolean;
  /** A person whose connection is lost. */
  away?: boolean;
  /** A bot is playing in a person's place. */
  covered?: boolean;
  /** A phrase that the player has just said, in the reader's language. */
  says?: string;
}

/** Time left for a turn or a pause. `endsAt` is by `performance.now()`, so a phone's clock cannot skew it. */
export interface Countdown {
  endsAt: number;
  totalMs: number;
}

/** What a table screen runs on: a live table, a lesson or a replay. Its fields are reactive. */
export interface Driver<
  View = unknown,
  Choices = unknown,
  Event = unknown,
  Action = unknown,
  Preview = unknown,
> {
  readonly frame: Frame<View, Choices, Event>;
  /** By seat. */
  readonly players: Player[];
  /** Who played the rounds that are over, where that may be others than `players`. */
  readonly lineup?: Lineup;
  readonly countdown?: Countdown;
  /** A real game, in which a screen may make a move that the player has asked it to make by itself. */
  readonly isLive?: boolean;
  /** An example that plays by itself inside another page. The screen draws the table alone, with no controls. */
  readonly isExample?: boolean;
  /** Stands in for the screen's own line about whose turn it is and what to do. */
  readonly prompt?: string;
  /** What a lesson has not explained yet, such as `points`. The screen leaves it out. */
  readonly untaught?: string[];
  /** Nothing more will be played, though the rules may have no winner: some tables play one round only. */
  readonly ended?: boolean;
  /** The places, among the events of this deal, of moves that a bot made for a person. */
  readonly byBot?: number[];
  /** Set while the player is alone with bots, from whom no timing needs hiding unless it is `watched`. */
  readonly alone?: Alone | null;
  /** How many times a move has been taken back. */
  readonly takenBack?: number;
  /** Plays the rest of the round with no pauses, where `alone.may_skip`. */
  skipToScore?(): Promise<unknown>;
  /** The player has chosen a move ahead, so a bot that covers for them stops. */
  endCover?(): void;
  /** Null if the move was made. Otherwise why not, as a refusal or a finished sentence. */
  act(action: Action): Promise<Refusal | string | null>;
  /** The screen says which cards the player has selected, so that a hint can speak of them. */
  select?(cards: string[]): void;
  /** What would come of playing these cards; null if that is not known. */
  preview?(cards: string[]): Promise<Preview | null>;
}

/** What a lesson or a hint points at. `buttons` are the screen's `data-testid` names, such as `pass`. */
export interface Pointed {
  cards?: string[];
  buttons?: string[];
  /** By seat, the card to give it. */
  gifts?: Record<number, string>;
}

/** What the page around a table screen adds to it. */
export interface TableExtras {
  /** A strip under the top bar, for a lesson step, a hint or replay controls. Keep it to about 90 px. */
  guide?: Snippet;
  /** Icon buttons for the top bar. A phone has room for two. */
  tools?: Snippet;
  /** More menu items. They are handed the function that closes the menu. */
  menu?: Snippet<[() => void]>;
  /** More rows under the menu's Settings. */
  settings?: Snippet;
  /** The menu's last item. */
  ongiveup?: () => void;
  /** Where the menu's Leave goes. */
  back?: string;
}

/** The props of each game's `Table.svelte`. */
export interface TableProps<GameDriver> extends TableExtras {
  driver: GameDriver;
  pointed?: Pointed;
  /** Buttons under the final result, such as Rematch. */
  finale?: Snippet;
  /** More under a round's score. It is handed the round's number. */
  afterRound?: Snippet<[number]>;
  /** False keeps the result of a round or a game from opening by itself. */
  showResults?: boolean;
}

export type TableScreen = Component<TableProps<Driver>>;
