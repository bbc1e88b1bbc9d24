<!-- @component The words and the choices of a quick check. -->
<script lang="ts">
  import { said } from '../../../lib/content';
  import type { Question } from '../../../lib/wire';
  import Button from '../../../ui/Button.svelte';
  import { checkWords } from './check-words';

  interface Props {
    question: Question;
    tried: number[];
    onchoose: (place: number) => void;
  }

  let { question, tried, onchoose }: Props = $props();

  const { solved, heading, hint, words } = $derived(checkWords(question, tried));
</script>

<h2>{heading}</h2>
{#if hint}<p class="hint" data-testid="check-hint">{hint}</p>{/if}
<p data-testid="check" data-solved={solved}>{words}</p>
<div class="choices">
  {#each question.choices as choice, place (choice)}
    <Button
      data-testid="choice-{place}"
      aria-pressed={solved && place === question.right}
      dimmed={solved ? place !== question.right : tried.includes(place)}
      onclick={() => solved || onchoose(place)}
    >
      {said(choice.say)}
    </Button>
  {/each}
</div>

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
