import { untrack } from 'svelte';
import { halfDone, type HalfDone } from '../../../lib/half-done.svelte';
import { setting } from '../../../lib/setting.svelte';
import { afterThinking } from '../../../lib/table/ahead';
import { autoPassAlone } from '../../../lib/table/pace';
import { t, type Refusal } from '../../../lib/words.svelte';
import type { Draft } from './draft.svelte';
import type { Seating } from './seating';

/** Whether to pass for a player who has nothing to play, in company. Alone and unwatched, the table does it. */
export const autoPass = setting('auto-pass', false);

interface Plan {
  /** The trick that it is for, counted within the round. */
  trick: number;
  /** Without them, the plan is to pass. */
  cards?: string[];
  /** The cards are meant as a lead. */
  lead?: boolean;
  /** The play that was on top when they were chosen. */
  over?: string;
  /** The others' calls at that time. */
  calls: string;
  /** It was chosen on the player's turn, so there is no timing to hide. */
  onTurn?: boolean;
}

/** Moves that are chosen before the turn comes. Whether one is then allowed is still the table's word. */
export class Ahead {
  readonly #table: Seating;
  readonly #draft: Draft;
  readonly #plan: HalfDone<Plan | null>;

  constructor(table: Seating, draft: Draft) {
    this.#table = table;
    this.#draft = draft;
    const about = () => `${table.view.rounds.length} ${table.driver.takenBack}`;
    this.#plan = halfDone<Plan | null>(table.driver.isLive ? 'plan' : null, () => null, about);

    $effect(() => {
      const plan = this.#plan.value;
      if (!plan) return;
      if (!draft.isSelected(plan.cards ?? [])) this.#plan.clear();
      else if (plan.trick < this.#trick || this.whyNotPlay)
        this.#drop(plan.cards && t('tichu-ahead-dropped'));
    });

    // Each is a string, so that a frame which changes nothing does not start the wait again.
    const passOn = $derived(this.#onTurn && (this.passing || this.#isStuck) && `over ${this.#top}`);
    const playOn = $derived(this.#onTurn && this.playing && `over ${this.#top}`);
    $effect(() => (passOn ? untrack(() => this.#passNow()) : undefined));
    $effect(() => (playOn ? untrack(() => this.#playNow()) : undefined));
  }

  get #trick(): number {
    return this.#table.view.log.filter(({ kind }) => kind === 'collected' || kind === 'lead_passed').length;
  }

  get #top(): string | undefined {
    return this.#table.view.trick.at(-1)?.combination.cards.join();
  }

  get #calls(): string {
    return this.#table.view.calls.filter((_, seat) => seat !== this.#table.near).join();
  }

  get #onTurn(): boolean {
    return this.#table.myTurn && this.#table.view.phase === 'play';
  }

  get #isStuck(): boolean {
    const { choices, driver } = this.#table;
    const wanted = driver.alone ? driver.alone.watched && autoPassAlone.value : autoPass.value;
    return wanted && !!driver.isLive && !!choices && !choices.why_no_pass && choices.plays.length === 0;
  }

  get passing(): boolean {
    return this.#plan.value?.trick === this.#trick && !this.#plan.value.cards;
  }

  get playing(): boolean {
    return !!this.#plan.value?.cards;
  }

  /** The turn has come, and needs nothing of the player. */
  get isAboutToMove(): boolean {
    return this.#onTurn && (this.playing || (this.passing && !this.#table.choices?.why_no_pass));
  }

  get whyNotPass(): Refusal | string | null {
    const { view, choices } = this.#table;
    const why = choices?.why_no_pass ?? null;
    if (why?.code !== 'not_your_turn') return why;
    return view.trick.length ? null : t('tichu-no-trick-to-pass');
  }

  /** The selection is a combination that can wait for the player's turn. A bomb waits for nothing. */
  get #mayWait(): boolean {
    const { driver, view } = this.#table;
    const kind = this.#draft.preview?.combination?.kind;
    return !!driver.isLive && ['play', 'collect'].includes(view.phase) && !!kind && kind !== 'bomb';
  }

  /** The selection would lead the next trick, so it need not beat this one. */
  get #isForNextTrick(): boolean {
    const { view, near } = this.#table;
    return view.trick.at(-1)?.seat === near || view.phase === 'collect';
  }

  /** Why the selection could not be played when the turn comes, where that is already certain. */
  get whyNotPlay(): Refusal | undefined {
    const { myTurn, view } = this.#table;
    const isAhead = !myTurn && view.trick.length > 0 && this.#mayWait && !this.#isForNextTrick;
    return (isAhead && this.#draft.preview?.why_not_beaten) || undefined;
  }

  get mayPlay(): boolean {
    return !this.#table.myTurn && this.#mayWait && !this.whyNotPlay;
  }

  togglePass(): void {
    this.#draft.refusal = undefined;
    if (this.passing) return this.#plan.clear();
    this.#draft.select([]);
    this.#keep({ trick: this.#trick, over: this.#top, calls: this.#calls, onTurn: this.#onTurn });
  }

  /** Plays the selection now, or on the player's turn, or calls that off. */
  async play(): Promise<void> {
    const wasPlaying = this.playing;
    this.#plan.clear();
    if (wasPlaying) return;
    const { view, near, myTurn } = this.#table;
    if (myTurn) return this.#draft.play();
    // The table may move on during the check, and the choice is about what the player saw.
    const lead = view.trick.at(-1)?.seat === near;
    const trick = this.#trick + Number(this.#isForNextTrick);
    const plan = { trick, lead, cards: this.#draft.selected, over: this.#top, calls: this.#calls };
    await this.#draft.check();
    if (!this.#draft.isSelected(plan.cards)) return;
    if (this.whyNotPlay) this.#draft.refusal = this.whyNotPlay;
    else if (this.#mayWait) this.#keep(plan);
    else await this.#draft.play();
  }

  #keep(plan: Plan): void {
    this.#plan.value = plan;
    this.#table.driver.endCover?.();
  }

  #drop(why?: Refusal | string): void {
    this.#plan.clear();
    if (why) this.#draft.refusal = why;
  }

  #passNow(): (() => void) | undefined {
    const { choices, driver } = this.#table;
    if (choices?.why_no_pass) return void this.#drop(choices.why_no_pass);
    const plan = this.#plan.value;
    if (plan && plan.calls !== this.#calls && choices?.plays.length) {
      return void this.#drop(t('tichu-ahead-called'));
    }
    const pass = () => this.#draft.send({ do: 'pass' });
    return plan?.onTurn && plan.over === this.#top ? void pass() : afterThinking(driver, 'pass', pass);
  }

  #playNow(): (() => void) | undefined {
    const { view, driver } = this.#table;
    const { lead, over, trick, calls } = this.#plan.value!;
    if (calls !== this.#calls) return void this.#drop(t('tichu-ahead-called'));
    const partnerTookOver = view.trick.at(-1)?.seat === this.#table.seatAt('across') && this.#top !== over;
    if (trick !== this.#trick || (lead && this.#top) || partnerTookOver) {
      return void this.#drop(t('tichu-ahead-dropped'));
    }
    this.#draft.check().then((preview) => {
      if (preview?.readings.length === 0 && this.playing) this.#drop(preview.refusal ?? undefined);
    });
    return afterThinking(driver, 'play', () => {
      this.#plan.clear();
      this.#draft.play();
    });
  }
}
