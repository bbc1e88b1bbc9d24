<!-- @component A question of the quick check. A wrong answer gets a hint above the question, and another try. -->
<script lang="ts">
  import { said } from '../../../lib/content';
  import type { Question } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Figures from '../figures/Figures.svelte';
  import Slide from './Slide.svelte';

  interface Props {
    game: string;
    question: Question;
    solved: boolean;
    onsolved: () => void;
  }

  let { game, question, solved, onsolved }: Props = $props();

  let wrong = $state.raw<number[]>([]);
  const heading = $derived(t(solved ? 'guide-right' : wrong.length ? 'guide-wrong' : 'guide-check'));
  const words = $derived(said(solved ? question.why : question.say));
  const hint = $derived(!solved && wrong.length ? said(question.hint) : '');

  function choose(place: number) {
    if (place === question.right) onsolved();
    else wrong = [...wrong, place];
  }
</script>

<Slide {heading} spoken={`${hint} ${words}`.trim()}>
  {#snippet picture()}<Figures {game} figures={[question.figure]} asking={!solved} />{/snippet}
  {#if hint}<p class="hint" data-testid="check-hint">{hint}</p>{/if}
  <p data-testid="check" data-solved={solved}>{words}</p>
  <div class="choices">
    {#each question.choices as choice, place (choice)}
      <Button
        data-testid="choice-{place}"
        aria-pressed={solved && place === question.right}
        dimmed={solved ? place !== question.right : wrong.includes(place)}
        onclick={() => solved || choose(place)}
      >
        {said(choice.say)}
      </Button>
    {/each}
  </div>
</Slide>

<style>
  .hint {
    color: var(--accent-text);
    font-size: 0.85em;
    font-weight: 700;
  }
  .choices {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .choices > :global(.button) {
    padding: 0.4em;
  }
</style>
