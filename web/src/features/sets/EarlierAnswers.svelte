<!-- @component Answers to a challenge that came in links of version 1, which hold only a name and a score. -->
<script lang="ts">
  import type { SetInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { resultMark } from '../coach';
  import { scoreInAddress, type Answer } from './kept';
  import { rowsOf } from './words';

  let { set, answers }: { set: SetInfo; answers: Answer[] } = $props();

  const rows = $derived(rowsOf(set));
  const against = $derived(scoreInAddress('against'));
  const challenger = $derived(rows.find(({ original }) => original)?.name ?? '');
  const missing = $derived(
    [...answers, ...(against === undefined ? [] : [{ name: challenger, result: against }])].filter(
      ({ name, result }) => !rows.some((row) => row.name === name && row.cells[0]?.score === result),
    ),
  );
</script>

{#if missing.length}
  <section class="panel" data-testid="earlier-answers">
    <h3>{t('sets-earlier-answers')}</h3>
    {#each missing as { name, result }, place (place)}
      <p class="numeric">{name || t('sets-friend')}: <b>{resultMark(set.game, result)}</b></p>
    {/each}
  </section>
{/if}
