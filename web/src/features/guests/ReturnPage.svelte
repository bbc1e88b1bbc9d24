<!-- @component A friend from an earlier address shows a number, and is let back in by whoever runs the server. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, ApiError, explain } from '../../lib/api';
  import { BadBackup } from '../../lib/backup';
  import { halfDone } from '../../lib/half-done.svelte';
  import { address, go, thisVisit } from '../../lib/router.svelte';
  import { download, share } from '../../lib/share';
  import { toast } from '../../lib/toast.svelte';
  import type { GameSummary, ReturnAsk } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { explainFailure, fetchKept, restoreBackup, RestoredLines, type Line } from '../backup';
  import { settleIn } from './arrival';

  const ASK_EVERY_MS = 1500;
  const to = address.query('to');
  const isAsking = halfDone('asking', () => !to, thisVisit);
  let ask = $state.raw<ReturnAsk>();
  let failure = $state<string>();
  let leftOut = $state.raw<{ file: Blob; lines: Line[]; why?: string }>();
  const hasSeats = api<GameSummary[]>('/tables').then(
    (games) => games.length > 0,
    () => false,
  );

  async function look() {
    try {
      [ask, failure] = [await api<ReturnAsk>('/guest/ask', { method: 'POST' }), undefined];
    } catch (error) {
      failure = explain(error);
    }
  }

  $effect(() => {
    if (!isAsking.value || leftOut) return;
    void look();
    const timer = setInterval(look, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });

  onDestroy(settleIn);
  const goOn = () => go(to ?? '/', { replace: true });

  async function restore(file: Blob): Promise<typeof leftOut> {
    try {
      const lines = await restoreBackup(file);
      return lines.some(({ failed }) => failed) ? { file, lines } : undefined;
    } catch (error) {
      const isEmpty = error instanceof BadBackup && error.code === 'backup_empty';
      return isEmpty ? undefined : { file, lines: [], why: explainFailure(error) };
    }
  }

  /** Restores first: from the moment that this browser is the guest, its backup replaces the server's. */
  async function comeBack(guest: string) {
    try {
      const missing = await restore(await fetchKept(guest));
      await api(`/guests/${guest}/return`, { method: 'POST', resume: true });
      leftOut = missing;
      if (missing) return;
      toast(t('guests-welcome'));
      goOn();
    } catch (error) {
      toast(error instanceof ApiError ? error.message : explainFailure(error), { tone: 'bad' });
    }
  }
</script>

<Page title={t('guests-return-title')}>
  {#if leftOut}
    {const { file, lines, why } = $derived(leftOut)}
    <p role="alert">{t('guests-not-all')} {why}</p>
    <RestoredLines {lines} restored />
    <Button icon="download" onclick={() => download('hanpan-backup.json', file)}>{t('backup-save')}</Button>
    <Button variant="primary" onclick={goOn}>{t('guests-go-on')}</Button>
  {:else if !isAsking.value}
    <p>{t('guests-address-changed')}</p>
    <Button variant="primary" size="large" data-testid="was-here" onclick={() => (isAsking.value = true)}>
      {t('guests-was-here')}
    </Button>
    <Button size="large" data-testid="new-here" onclick={goOn}>{t('guests-new-here')}</Button>
  {:else}
    {#if ask}
      {const { number, guest, name } = $derived(ask)}
      <section class="panel stack">
        <p>{t('guests-tell-number')}</p>
        <b class="number numeric" data-testid="return-number">{number}</b>
        <Button icon="share" onclick={() => share({ text: t('guests-my-number', { number }) })}>
          {t('guests-send-number')}
        </Button>
      </section>
      <div class="stack" role="status">
        {#if guest}
          <p>{name ? t('guests-are-you', { name }) : t('guests-allowed-nameless')}</p>
          <Button variant="primary" size="large" data-testid="come-back" onclick={() => comeBack(guest)}>
            {t('guests-come-back')}
          </Button>
        {:else}
          <p class="muted">{t('guests-waiting')}</p>
        {/if}
      </div>
      {#await hasSeats then has}
        {#if has}<p data-testid="has-seats">{t('guests-has-seats')}</p>{/if}
      {/await}
    {/if}
    {#if failure}<p role="alert">{failure}</p>{/if}
    <Button variant="ghost" data-testid="new-here" onclick={goOn}>{t('guests-later')}</Button>
  {/if}
</Page>

<style>
  section {
    text-align: center;
  }
  .number {
    font-size: 3rem;
    letter-spacing: 0.08em;
    line-height: 1.1;
  }
</style>
