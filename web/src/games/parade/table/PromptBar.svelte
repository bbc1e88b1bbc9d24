<!-- @component What to do now, or what a chosen card would do, beside the button that does it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Countdown } from '../../../lib/table/driver';
  import TimeBar from '../../../ui/table/TimeBar.svelte';
  import type { Prompt } from './prompt';

  interface Props {
    prompt: Prompt;
    /** A screen reader says it. Plays and turns are announced elsewhere, so this is for previews. */
    spoken: boolean;
    countdown?: Countdown;
    children: Snippet;
  }

  let { prompt, spoken, countdown, children }: Props = $props();
</script>

<div class={['prompt', prompt.tone]} data-testid="prompt">
  <div class="words">
    <strong>{prompt.headline}</strong>
    <p>
      {#if prompt.tone === 'warning'}<Icon name="warning" size={14} />{/if}
      {prompt.detail}
    </p>
  </div>
  {#if countdown}<span class="clock"><TimeBar {countdown} /></span>{/if}
  {@render children()}
</div>
<p class="sr-only" role="status">{spoken ? `${prompt.headline}. ${prompt.detail}` : ''}</p>

<style>
  .prompt {
    --time-w: 72px;
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--prompt-h);
    padding: 2px 6px 2px var(--space-3);
    border-radius: 18px;
    background: var(--surface);
    line-height: 1.2;
    transition: box-shadow var(--quick);
  }
  .clock {
    position: absolute;
    top: -9px;
    left: 50%;
    display: flex;
    padding: 2px var(--space-2);
    border-radius: 99px;
    background: var(--felt-dark);
    translate: -50% 0;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  strong {
    display: block;
    overflow: hidden;
    font-size: 0.9375em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .words p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin-top: 1px;
    color: var(--muted);
    font-size: 0.78em;
  }
  /* Large text takes more lines. */
  @container board (max-width: 19rem) {
    .words {
      padding-block: var(--space-1);
    }
    strong {
      white-space: normal;
    }
    .words p {
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }
  .turn {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .turn strong {
    color: var(--accent-text);
  }
  .good strong {
    color: var(--good);
  }
  .warning {
    background: var(--alarm);
  }
  .warning .words p {
    color: var(--on-alarm);
    font-weight: 700;
  }
</style>
