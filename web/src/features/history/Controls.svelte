<!-- @component Step back, play, step forward, and a slider over the round. The arrow keys step too. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import type { Replayer } from './replay.svelte';

  let { replayer }: { replayer: Replayer } = $props();

  const STEP_MS = 1200;
  let playing = $state(false);

  function failed(error: unknown) {
    playing = false;
    toast(explain(error), { tone: 'bad' });
  }

  function step(direction: 'forward' | 'backward') {
    playing = false;
    replayer[direction]().catch(failed);
  }

  function slide(index: number) {
    playing = false;
    replayer.jump(index);
  }

  async function toggle() {
    if (replayer.atEnd) await replayer.openRound(1).catch(failed);
    playing = !playing;
  }

  function onkeydown({ key, target, altKey, metaKey }: KeyboardEvent) {
    if (altKey || metaKey || (target as Element).closest('dialog, input')) return;
    if (key === 'ArrowRight') step('forward');
    if (key === 'ArrowLeft') step('backward');
  }

  $effect(() => {
    void replayer.step;
    if (replayer.atEnd) playing = false;
    if (!playing) return;
    const timer = setTimeout(() => replayer.forward().catch(failed), STEP_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<div class="controls" role="group" aria-label={t('table-replay')}>
  <Button
    variant="ghost"
    icon="back"
    label={t('games-step-back')}
    aria-disabled={replayer.atStart}
    data-repeats
    data-testid="step-back"
    onclick={() => step('backward')}
  />
  <Button
    variant="primary"
    icon={playing ? 'pause' : 'play'}
    label={t(playing ? 'games-pause' : 'games-autoplay')}
    data-testid="autoplay"
    onclick={toggle}
  />
  <Button
    variant="ghost"
    icon="next"
    label={t('games-step-forward')}
    aria-disabled={replayer.atEnd}
    data-repeats
    data-testid="step-forward"
    onclick={() => step('forward')}
  />
  <input
    type="range"
    min="0"
    max={replayer.last}
    value={replayer.index}
    oninput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
    aria-label={t('games-move')}
    data-testid="slider"
  />
  <span class="where numeric">
    {#if replayer.replay.rounds > 1}
      <small class="muted" data-testid="round">{t('games-round', { round: replayer.replay.round })}</small>
    {/if}
    <b data-testid="step">{replayer.index} / {replayer.last}</b>
  </span>
</div>

<style>
  .controls {
    display: flex;
    align-items: center;
    margin-bottom: var(--space-1);
    padding-right: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .controls > :global([aria-disabled='true']) {
    opacity: 0.4;
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    margin: 0 var(--space-2) 0 0;
    accent-color: var(--accent);
  }
  .where {
    display: grid;
    min-width: 4em;
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: end;
    white-space: nowrap;
  }
</style>
