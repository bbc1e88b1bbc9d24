<!-- @component Ends the evening, after a warning if tables have no result yet. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { isPlaying, tablesOf } from '../log/reading';
  import type { Evening, WithId } from '../log/records';
  import { endWrites } from './evenings';

  let { club, evening }: { club: Club; evening: WithId<Evening> } = $props();

  const count = $derived(
    tablesOf(club.reading, evening.id).filter((it) => isPlaying(club.reading, it)).length,
  );
  let isAsking = $state(false);

  function end() {
    isAsking = false;
    act(club, () => endWrites(club.reading, evening), t('club-evening-ended'));
  }
</script>

<Button icon="moon" onclick={() => (count ? (isAsking = true) : end())} data-testid="end-evening">
  {t('club-end-evening')}
</Button>

{#if isAsking}
  <Sheet title={t('club-end-evening')} onclose={() => (isAsking = false)}>
    <p role="alert">{t('refusal-club_results_missing', { count })}</p>
    <p>{t('club-end-unfinished')}</p>
    {#snippet footer()}
      <Button onclick={() => (isAsking = false)}>{t('ui-cancel')}</Button>
      <Button variant="primary" onclick={end} data-testid="confirm-end">{t('club-end-evening')}</Button>
    {/snippet}
  </Sheet>
{/if}
