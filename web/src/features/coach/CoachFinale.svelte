<!-- @component What comes after a second try. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import ButtonRow from '../../ui/ButtonRow.svelte';
  import { resultMark } from './phrases';
  import type { SecondTry } from '../../lib/table/purpose';
  import { retrier, reviewPath } from './requests';

  let { live, purpose, seat }: { live: LiveTable; purpose: SecondTry; seat: number } = $props();

  const playFrom = retrier();
  const { game } = $derived(live.table);
  const { review, round, seq, before } = $derived(purpose);
  const result = $derived(gameSpec(game).table.value.lastResult(live.frame.view, seat));
</script>

<ButtonRow>
  <p class="numeric" data-testid="retried">
    <span>{t('coach-retry-before')} <b>{resultMark(game, before)}</b></span>
    <span>{t('coach-retry-now')} <b>{resultMark(game, result)}</b></span>
  </p>
  <Button onclick={() => playFrom({ id: review, round, seat }, seq)}>{t('coach-try-again')}</Button>
  <Button variant="primary" href="#{reviewPath({ id: review, round, seat })}" data-testid="review">
    {t('coach-back-to-review')}
  </Button>
</ButtonRow>

<style>
  p {
    display: flex;
    flex: 1 1 17rem;
    align-items: center;
    justify-content: space-evenly;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--bg);
    font-size: var(--text-s);
  }
  b {
    margin-left: var(--space-1);
    font-size: var(--text-l);
  }
</style>
