<!-- @component The step that the learner is on, above the table. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import { said } from '../../../lib/content';
  import Prose from '../Prose.svelte';
  import type { LessonRun } from './run.svelte';

  interface Props {
    run: LessonRun;
    heading: string;
    steps: number;
    onnext: () => void;
  }

  let { run, heading, steps, onnext }: Props = $props();

  const step = $derived(run.step);
  const asking = $derived(step.choices.length > 0 && !run.playing);

  function choose(choice: number) {
    const { hint } = step;
    if (!run.choose(choice) && hint) toast(said(hint), { tone: 'bad' });
  }
</script>

<section
  class={['strip', 'paper', { asking }]}
  aria-label={heading}
  data-testid="lesson"
  data-step={step.id}
  data-scene-ready={!run.playing}
  style:--progress={(run.scene.step + 1) / steps}
>
  <div class="words">
    <h2>{heading}</h2>
    <div aria-live="polite" data-testid="say">
      {#if !run.playing}
        <Prose text={step.say} />
      {:else if run.justRight}
        <p class="right"><Icon name="check" />{t('lesson-right')}</p>
      {:else}
        <p class="muted">{t('lesson-watch')}</p>
      {/if}
    </div>
  </div>
  {#if run.playing}
    <Button
      variant="ghost"
      icon="last"
      label={t('lesson-skip')}
      data-testid="hurry"
      onclick={() => run.skip()}
    />
  {:else if asking}
    <div class="choices">
      {#each step.choices as choice, place (choice)}
        <Button data-testid="choice-{place}" onclick={() => choose(place)}>{said(choice.say)}</Button>
      {/each}
    </div>
  {:else if !run.scene.moves.length}
    <Button class="next" variant="primary" pointed data-testid="next" onclick={onnext}>{t('ui-next')}</Button>
  {/if}
</section>

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 94px;
    margin-bottom: 2px;
    padding: 5px var(--space-2) 7px 10px;
    border-radius: var(--radius);
    background:
      linear-gradient(var(--accent), var(--accent)) 0 100% / calc(var(--progress) * 100%) 4px no-repeat,
      var(--surface);
    box-shadow:
      0 0 0 1px var(--accent-edge),
      var(--card-shadow);
    font-size: var(--strip-text, var(--text-s));
    line-height: 1.32;
    transition: background-size var(--travel);
  }
  .words {
    flex: 1;
    align-self: flex-start;
  }
  h2 {
    margin-bottom: 2px;
    color: var(--muted);
    font-size: 0.78em;
    font-weight: 600;
    letter-spacing: 0;
  }
  .right {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--good);
    font-size: 1.15em;
    font-weight: 700;
  }
  .strip > :global(.next) {
    flex: none;
    padding-inline: 10px;
  }
  .choices {
    display: flex;
    gap: var(--space-2);
  }
  .choices > :global(*) {
    flex: 1;
    white-space: nowrap;
  }
  .strip:lang(ko) {
    --strip-text: 0.9375rem;
  }
  @media (max-width: 599px) {
    .asking {
      flex-direction: column;
      align-items: stretch;
      gap: var(--space-1);
    }
  }
  @media (min-height: 760px) {
    .strip {
      min-height: 112px;
      font-size: var(--text-m);
    }
  }
  @media (max-height: 480px) {
    .strip {
      min-height: 50px;
      padding-block: 2px 4px;
    }
    .words {
      align-self: center;
    }
    h2 {
      display: none;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .strip {
      gap: var(--space-4);
      min-height: 96px;
      margin-bottom: var(--space-2);
      padding: var(--space-2) var(--space-4) var(--space-3);
      font-size: 1.1875rem;
    }
    .strip > :global(.next) {
      padding-inline: var(--space-5);
    }
  }
</style>
