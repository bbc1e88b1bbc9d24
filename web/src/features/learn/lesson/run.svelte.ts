import {
  said,
  type Action,
  type Lesson,
  type LessonFrame,
  type Preview,
  type Scene,
} from '../../../lib/content';
import type { Step } from '../../../lib/wire';
import type { TablePart } from '../../../lib/game';
import type { Driver, Player, Pointed } from '../../../lib/table/driver';
import { t, type Refusal } from '../../../lib/words.svelte';

/** How long a frame stays before the next one: longer when there are new cards to look at. */
const CARDS_MS = 900;
const GLANCE_MS = 400;
/** After this many wrong tries, a step that does not point at its answer does. */
const TRIES_BEFORE_HELP = 2;

function shownFor({ events }: LessonFrame): number {
  return events.some((event) => event.kind === 'played') ? CARDS_MS : GLANCE_MS;
}

/** A lesson in progress: the driver of a table screen, with every verdict looked up rather than worked out. */
export class LessonRun implements Driver {
  readonly #table: TablePart;
  readonly #lesson: Lesson;
  #waiting = $state.raw<LessonFrame[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  scene: Scene;
  frame: LessonFrame;
  wrongTries = $state(0);
  /** The learner's move led to this scene. */
  justRight = $state(false);

  constructor(table: TablePart, lesson: Lesson, stepId?: string) {
    this.#table = table;
    this.#lesson = lesson;
    const scene = lesson.scenes.find(({ step }) => lesson.steps[step].id === stepId) ?? lesson.scenes[0];
    this.scene = $state.raw(scene);
    this.frame = $state.raw({ ...scene.frames[scene.frames.length - 1], events: [] });
  }

  get step(): Step {
    return this.#lesson.steps[this.scene.step];
  }

  get untaught(): string[] {
    return this.#lesson.untaught;
  }

  get players(): Player[] {
    return this.frame.view.counts.map((_, seat) => ({ name: t('learn-player', { seat }) }));
  }

  /** The moves that lead up to the step are still being shown. */
  get playing(): boolean {
    return this.#waiting.length > 0;
  }

  get atEnd(): boolean {
    return this.scene.step === this.#lesson.steps.length - 1;
  }

  get pointed(): Pointed {
    const [move] = this.scene.moves;
    if (!move || this.playing || (!this.step.point && this.wrongTries < TRIES_BEFORE_HELP)) return {};
    const { action } = move;
    return {
      cards: action.cards ?? (action.card ? [action.card] : []),
      buttons: this.#table.lessonButtons(action, this.#previewOf(action.cards ?? [])),
    };
  }

  /** Replaces the table's own prompt, which uses terms not yet taught and names players who will not move. */
  get prompt(): string | undefined {
    if (this.playing) return undefined;
    const [move] = this.scene.moves;
    if (!move) return this.#whyNoMove();
    return this.step.point && move.action.do !== 'exchange' ? t('lesson-tap-glowing') : undefined;
  }

  async preview(cards: string[]): Promise<Preview | null> {
    return this.playing ? null : this.#previewOf(cards);
  }

  async act(action: Action): Promise<Refusal | string | null> {
    if (this.playing) return t('lesson-watch');
    const { moves, mistakes } = this.scene;
    if (!moves.length) return this.#whyNoMove();
    const move = moves.find((each) => this.#table.isLessonMove(each.action, action));
    if (move) {
      this.#enter(move.next, move.frame);
      return null;
    }
    this.wrongTries += 1;
    const refusal = action.do === 'play' ? this.#previewOf(action.cards ?? [])?.refusal : null;
    const reason =
      mistakes.find((each) => this.#table.isLessonMove(each.action, action))?.say ?? this.step.hint;
    return refusal ?? (reason && said(reason));
  }

  /** Whether that was the right choice. If so, the lesson goes on. */
  choose(choice: number): boolean {
    const right = choice === this.scene.right;
    if (right) this.next();
    this.justRight = right;
    return right;
  }

  next(): void {
    if (this.scene.next !== null) this.#enter(this.scene.next);
  }

  /** Jumps to the end of the moves that are being shown. */
  skip(): void {
    this.#show(this.#waiting.slice(-1));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #whyNoMove(): string {
    return t(this.step.choices.length ? 'lesson-answer-first' : 'lesson-tap-next');
  }

  #enter(place: number, afterMove?: LessonFrame): void {
    this.scene = this.#lesson.scenes[place];
    this.wrongTries = 0;
    this.justRight = afterMove !== undefined;
    const before = afterMove ?? this.frame;
    // A scene on the same table starts with the view that is already showing.
    const [first, ...others] = this.scene.frames;
    const frames = JSON.stringify(first.view) === JSON.stringify(before.view) ? others : [first, ...others];
    this.#show(afterMove ? [afterMove, ...frames] : frames);
  }

  #show([frame, ...rest]: LessonFrame[]): void {
    this.stop();
    if (frame) this.frame = frame;
    this.#waiting = rest;
    if (rest.length) this.#timer = setTimeout(() => this.#show(rest), shownFor(frame));
  }

  #previewOf(cards: string[]): Preview | null {
    const { previews } = this.scene;
    const { hand } = this.frame.view;
    const selection = hand.reduce((bits, card, place) => bits + (cards.includes(card) ? 2 ** place : 0), 0);
    return previews?.distinct[previews.by_selection[selection]] ?? null;
  }
}
