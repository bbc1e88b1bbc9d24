<!-- @component A position in which the player once went wrong, on the game's own table. The first answer counts. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { api, explain } from '../../lib/api';
  import type { Driver } from '../../lib/table/driver';
  import { seatFace, seatName } from '../../lib/table/names';
  import { toast } from '../../lib/toast.svelte';
  import type { Marked } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { patiently } from '../coach';
  import MarkedSheet from './MarkedSheet.svelte';
  import { editMistake, type OpenedPuzzle } from './puzzle';
  import type { Mistake } from './saved';
  import { answered, type Puzzle } from './schedule';
  import { dayOf, now } from './shown';

  interface Props {
    puzzle: Puzzle;
    opened: OpenedPuzzle;
    /** Today, with this one. */
    left: number;
    onnext: () => void;
  }

  let { puzzle, opened, left, onnext }: Props = $props();

  const { view, choices, may_wait, path, game } = $derived(opened);
  const { Screen } = $derived(gameSpec(game.game).table.value);
  let thinking = $state(false);
  let counted = $state.raw<Mistake>();
  let shown = $state.raw<{ marked: Marked; gaveUp: boolean; mistake: Mistake }>();

  /** Without an action, the player gives up. */
  async function answer(action?: unknown): Promise<string | null> {
    if (thinking) return t('coach-hint-thinking');
    thinking = true;
    try {
      const marked = await patiently<Marked>(`${path}/answer`, { body: { action } });
      const mistake =
        counted ?? answered(puzzle.mistake, !!action && marked.comparison.move.mark !== 'mistake', now());
      await editMistake(puzzle, () => mistake);
      [counted, shown] = [mistake, { marked, gaveUp: !action, mistake }];
      return null;
    } catch (error) {
      return explain(error);
    } finally {
      thinking = false;
    }
  }

  async function answerByButton(action?: unknown) {
    const why = await answer(action);
    if (why) toast(why, { tone: 'bad' });
  }

  const driver: Driver = $derived({
    frame: { view, choices, events: [] },
    players: game.seats.map((info, seat) => ({
      name: seatName(info, seat, game.seats),
      bot: info.kind === 'bot',
      face: seatFace(info, seat),
      unnamed: !info.name,
    })),
    act: answer,
    preview: (cards) => api(`${path}/preview`, { body: { cards } }).catch(() => null),
  });
</script>

<Screen {driver} showResults={false} back="#/progress">
  {#snippet guide()}
    <div class="task paper">
      <p role="status" data-testid="puzzle">
        <small class="muted">
          {t('progress-puzzle-from', { day: dayOf(puzzle.of.updated), count: left })}
        </small>
        <b>{t(thinking ? 'coach-hint-thinking' : 'progress-puzzle-task')}</b>
      </p>
      {#if may_wait && !counted}
        <Button data-testid="wait" onclick={() => answerByButton({ do: 'wait' })}>{t('move-wait')}</Button>
      {/if}
      {#if counted}
        <Button variant="primary" onclick={onnext}>{t('progress-puzzle-next')}</Button>
      {:else}
        <Button data-testid="show-answer" onclick={() => answerByButton()}>{t('coach-show-answer')}</Button>
      {/if}
    </div>
  {/snippet}
</Screen>

{#if shown}<MarkedSheet {...shown} {opened} {onnext} onclose={() => (shown = undefined)} />{/if}

<style>
  .task {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 34rem;
    margin: 0 auto var(--space-1);
    padding: 4px 6px 4px var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .task > :global(.button) {
    flex: none;
    width: 5rem;
    padding-inline: var(--space-1);
    font-size: 0.8125rem;
  }
  p {
    display: grid;
    flex: 1;
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
