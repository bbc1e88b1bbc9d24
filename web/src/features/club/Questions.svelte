<!-- @component The club's open questions that this phone may answer. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Asking from '../../ui/Asking.svelte';
  import Button from '../../ui/Button.svelte';
  import { act } from './acting';
  import type { Club } from './club.svelte';
  import { answerWrites } from './log/questions';
  import { idOf } from './log/records';
  import { choiceWords, questionTitle } from './question-words';

  /** `about` picks by the record's id. */
  let { club, about = () => true }: { club: Club; about?: (id: string) => boolean } = $props();

  const questions = $derived(club.questions.filter((it) => club.mayAnswer(it) && about(idOf(it.key))));
</script>

{#each questions.slice(0, 1) as question (question.key)}
  <div class="no-print">
    <Asking
      title={questionTitle(club.reading, question)}
      detail={t('club-ask-detail', { count: questions.length })}
    >
      {#each question.choices as choice, place (place)}
        <Button
          onclick={() => act(club, () => answerWrites(club.reading, question, choice), t('club-saved'))}
        >
          {choiceWords(club.reading, question, choice)}
        </Button>
      {/each}
    </Asking>
  </div>
{/each}
