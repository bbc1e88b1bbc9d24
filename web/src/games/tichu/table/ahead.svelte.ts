import { untrack } from 'svelte';
import { halfDone, type HalfDone } from '../../../lib/half-done.svelte';
import { setting } from '../../../lib/setting.svelte';
import { afterThinking } from '../../../lib/table/ahead';
import { t, type Refusal } from '../../../lib/words.svelte';
import type { Draft } from './draft.svelte';
import type { Seating } from './seating';

/** Whether to pass for a player who has nothing to play, in company. Alone, the table does it. */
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
    this.#plan = halfDone<Plan | null>(table.driver.isLive ? 'ahead' : null, () => null, about);

    $effect(() => {
      const plan = this.#plan.value;
      if (!plan) return;
      if (plan.cards && !draft.isSelected(plan.cards)) this.#plan.clear();
      else if (plan.trick < this.#trick) this.#drop(plan.cards && t('tichu-ahead-dropped'));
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

  get #onTurn(): boolean {
    return this.#table.myTurn && this.#table.view.phase === 'play';
  }

  get #isStuck(): boolean {
    const { choices, driver } = this.#table;
    const wanted = autoPass.value && !!driver.isLive && !driver.alone;
    return wanted && !!choices && !choices.why_no_pass && choices.plays.length === 0;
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

  /** The selection is a combination that only waits for the player's turn. A bomb waits for nothing. */
  get mayPlay(): boolean {
    const { driver, myTurn, view } = this.#table;
    const kind = this.#draft.preview?.combination?.kind;
    return (
      !!driver.isLive && !myTurn && ['play', 'collect'].includes(view.phase) && !!kind && kind !== 'bomb'
    );
  }

  togglePass(): void {
    this.#draft.refusal = undefined;
    if (this.passing) return this.#plan.clear();
    this.#draft.select([]);
    this.#plan.value = { trick: this.#trick };
  }

  /** Plays the selection now, or on the player's turn, or calls that off. */
  async play(): Promise<void> {
    const wasPlaying = this.playing;
    this.#plan.clear();
    if (wasPlaying) return;
    if (!this.#table.myTurn) await this.#draft.check();
    if (!this.mayPlay) return this.#draft.play();
    const { view, near } = this.#table;
    const lead = view.trick.at(-1)?.seat === near;
    const trick = this.#trick + Number(lead || view.phase === 'collect');
    this.#plan.value = { trick, lead, cards: this.#draft.selected, over: this.#top };
  }

  #drop(why?: Refusal | string): void {
    this.#plan.clear();
    if (why) this.#draft.refusal = why;
  }

  #passNow(): (() => void) | undefined {
    const { choices, driver } = this.#table;
    if (choices?.why_no_pass) return void this.#drop(choices.why_no_pass);
    return afterThinking(driver, 'pass', () => this.#draft.send({ do: 'pass' }));
  }

  #playNow(): (() => void) | undefined {
    const { view, driver } = this.#table;
    const { lead, over, trick } = this.#plan.value!;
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
