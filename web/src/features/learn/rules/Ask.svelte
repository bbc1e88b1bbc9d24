<!--
@component
A field for a question about the rules, with the best answers below. The page's route loads the words `learn`.
The search is loaded when the field is first used, and the question outlasts a reload and a Back.
-->
<script lang="ts">
  import { halfDone } from '../../../lib/half-done.svelte';
  import { network } from '../../../lib/network.svelte';
  import { thisVisit } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import Answers from './Answers.svelte';
  import { loadSearch } from './load-search';
  import QuestionField from './QuestionField.svelte';

  let { game }: { game: string } = $props();

  const MOST_ANSWERS = 3;

  const typed = halfDone('question', () => '', thisVisit);
  const isAsking = $derived(typed.value.trim() !== '');
</script>

<div class="stack" data-testid="ask" onfocusin={() => void loadSearch(game)}>
  <QuestionField {game} bind:value={typed.value} />
  {#if isAsking}
    {#await loadSearch(game)}
      <p class="muted" role="status">{t(network.online ? 'ui-loading' : 'page-unreachable-detail')}</p>
    {:then search}
      <Answers {game} found={search(typed.value)} most={MOST_ANSWERS} />
    {:catch}
      <p class="muted" role="status">{t('page-unreachable-detail')}</p>
    {/await}
  {/if}
</div>
