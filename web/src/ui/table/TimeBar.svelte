<!-- @component A countdown, as whole seconds and a bar that empties. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import type { Countdown } from '../../lib/table/driver';

  let { countdown }: { countdown: Countdown } = $props();

  const TICK_MS = 100;
  let now = $state(performance.now());
  const left = $derived(Math.min(countdown.totalMs, Math.max(0, countdown.endsAt - now)));
  const seconds = $derived(Math.ceil(left / 1000));

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<span class="time" role="timer" aria-label={t('table-seconds-left', { seconds })}>
  <span class="track"><span style:scale="{left / countdown.totalMs} 1"></span></span>
  <span class="numeric">{seconds}</span>
</span>

<style>
  .time {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    width: var(--time-w, 56px);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1;
  }
  .track {
    flex: 1;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 5px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 100ms linear;
  }
</style>
