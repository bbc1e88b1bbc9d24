<!-- @component What the coach says of an answer to a puzzle, and when the puzzle returns. -->
<script lang="ts">
  import type { Marked } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { Move, namesIn, retrier, sentences } from '../coach';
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
  const { move, in_game, explanation } = $derived(marked);
  const { regret, why, instead_of } = $derived(explanation);
  const names = $derived(namesIn(opened.game, opened.part.seat));
  const isAsBefore = $derived(JSON.stringify(move.action) === JSON.stringify(in_game.action));
  const verdict = $derived(gaveUp ? 'answer' : regret ? 'wrong' : 'right');
</script>

<Sheet title={t(`progress-puzzle-${verdict}`)} {onclose}>
  {#if !gaveUp}<Move label={t('progress-puzzle-yours')} {move} {names} tone={regret ? 'bad' : 'good'} />{/if}
  {#if regret}
    {#if gaveUp}<Move label={t('progress-puzzle-then')} {move} {names} tone="bad" />{/if}
    <Move label={t('coach-other-mistake')} move={regret.other} {names} tone="good" />
  {:else if gaveUp}
    <Move label={t('progress-puzzle-then')} {move} {names} tone="good" />
  {:else if instead_of}
    <Move label={t('coach-other-good')} move={instead_of} {names} />
  {/if}
  <p data-testid="why">{sentences(regret?.why ?? why, names)}</p>
  {#if !isAsBefore && JSON.stringify(instead_of?.action) !== JSON.stringify(in_game.action)}
    <Move label={t('progress-puzzle-then')} move={in_game} {names} tone="bad" />
  {/if}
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
