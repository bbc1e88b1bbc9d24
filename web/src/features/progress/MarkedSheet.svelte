<!-- @component What the coach says of an answer to a puzzle, and when the puzzle returns. -->
<script lang="ts">
  import type { Marked, ShownMove } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { boardPath, inFull, Move, namesIn, retrier } from '../coach';
  import type { OpenedPuzzle } from './puzzle';
  import type { Mistake } from './saved';
  import { daysToReturn, isSolved } from './schedule';

  interface Props {
    marked: Marked;
    gaveUp: boolean;
    mistake: Mistake;
    opened: OpenedPuzzle;
    onnext: () => void;
    onclose: () => void;
  }

  let { marked, gaveUp, mistake, opened, onnext, onclose }: Props = $props();

  const playFrom = retrier();
  const { in_game, comparison } = $derived(marked);
  const { move, mark } = $derived(comparison.move);
  const other = $derived(comparison.other?.move);
  const isBehind = $derived((comparison.lead ?? 0) < 0);
  const isWrong = $derived(mark === 'mistake');
  const names = $derived(namesIn(opened.game, opened.part.seat));
  const isAsBefore = (shown?: ShownMove) => JSON.stringify(shown?.action) === JSON.stringify(in_game.action);
  const verdict = $derived(gaveUp ? 'answer' : isWrong ? 'wrong' : 'right');
  const otherLabel = $derived(
    isBehind ? 'coach-other-mistake' : isAsBefore(other) ? 'progress-puzzle-then' : 'coach-other-good',
  );
</script>

<Sheet title={t(`progress-puzzle-${verdict}`)} {onclose}>
  <Move
    label={t(gaveUp ? 'progress-puzzle-then' : 'progress-puzzle-yours')}
    {move}
    {names}
    tone={isWrong ? 'bad' : 'good'}
  />
  {#if other}<Move label={t(otherLabel)} move={other} {names} tone={isBehind ? 'good' : undefined} />{/if}
  <p data-testid="why">{inFull(comparison.reason, names)}</p>
  {#if !gaveUp && !isAsBefore(move) && !isAsBefore(other)}
    <Move label={t('progress-puzzle-then')} move={in_game} {names} tone="bad" />
  {/if}
  <Button
    variant="ghost"
    icon="list"
    href="#{boardPath({ ...opened.part, seq: mistake.seq })}&back=/puzzles/{opened.game.game}"
  >
    {t('board-moves')}
  </Button>
  <p class="muted" data-testid="returns">
    {isSolved(mistake)
      ? t('progress-puzzle-solved')
      : t('progress-puzzle-returns', { days: daysToReturn(mistake) })}
  </p>
  {#snippet footer()}
    {#if opened.game.may_play_again}
      <Button onclick={() => playFrom(opened.part, mistake.seq)}>{t('coach-play-from-here')}</Button>
    {/if}
    <Button variant="primary" data-testid="next-puzzle" onclick={onnext}>{t('progress-puzzle-next')}</Button>
  {/snippet}
</Sheet>
