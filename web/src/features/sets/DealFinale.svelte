<!-- @component What comes after a deal of a set. -->
<script lang="ts">
  import type { SetDeal } from '../../lib/table/purpose';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import ButtonRow from '../../ui/ButtonRow.svelte';
  import { dealOpener } from './opening';

  let { table, purpose, seat }: { table: string; purpose: SetDeal; seat: number } = $props();

  const play = dealOpener({ replace: true });
  const { deal: id, number = 1, of = 1 } = $derived(purpose);
</script>

<ButtonRow>
  <Button href="#/review/{table}?seat={seat}" data-testid="review">{t('coach-review')}</Button>
  <Button variant={number < of ? 'plain' : 'primary'} href="#/set/{id}" data-testid="compare">
    {t('sets-compare')}
  </Button>
  {#if number < of}
    <Button variant="primary" data-testid="next-deal" onclick={() => play(id)}>{t('sets-next')}</Button>
  {/if}
</ButtonRow>
