<script lang="ts">
  import { inAppBrowser, isHomeScreenApp, isWebKit } from '../../lib/device';
  import { atTunnel, hasServer } from '../../lib/network.svelte';
  import { carryAlong } from '../../lib/share';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/Page.svelte';
  import { explainFailure, gather, restoreBackup, saveBackup, type Line } from './backup';
  import Lines from './Lines.svelte';

  let here = $state.raw<Line[]>();
  let savedAs = $state<string>();
  let restored = $state.raw<Line[]>();
  let failure = $state.raw<unknown>();
  let isRestoring = $state(false);
  let pasted = $state('');
  let picker: HTMLInputElement;

  const look = async () => (here = (await gather()).lines);
  void look();
  $effect(() => carryAlong({ what: 'backup', path: async () => '/backup' }));

  async function save() {
    ({ lines: here, name: savedAs } = await saveBackup());
  }

  async function restore(file?: Blob) {
    if (!file || isRestoring) return;
    [isRestoring, restored, failure, savedAs] = [true, undefined, undefined, undefined];
    try {
      restored = await restoreBackup(file);
    } catch (error) {
      failure = error;
    }
    // Else choosing the same file again would do nothing.
    picker.value = '';
    isRestoring = false;
    await look();
  }

  const show = (answer: HTMLElement) => answer.scrollIntoView({ block: 'nearest' });
</script>

<Page title={t('backup-title')}>
  <section class="panel stack" data-testid="held">
    <h2>{t('backup-here')}</h2>
    {#if !here}
      <p class="muted">{t('ui-loading')}</p>
    {:else if here.length}
      <Lines lines={here} />
      <Button variant="primary" icon="download" data-testid="save-backup" onclick={save}>
        {t('backup-save')}
      </Button>
      {#if savedAs}<p role="status" data-testid="saved"><b>{t('backup-saved', { name: savedAs })}</b></p>{/if}
      <p class="muted small">{t('backup-private')}</p>
    {:else}
      <p class="muted">{t('backup-nothing')}</p>
    {/if}
  </section>

  <section class="panel stack">
    <h2>{t('backup-restore-title')}</h2>
    <p>{t('backup-restore-detail')}</p>
    <Button variant={here?.length === 0 ? 'primary' : 'plain'} icon="upload" onclick={() => picker.click()}>
      {t('backup-choose')}
    </Button>
    <input
      bind:this={picker}
      type="file"
      hidden
      data-testid="restore"
      onchange={() => restore(picker.files?.[0])}
    />
    {#if isRestoring}
      <p role="status">{t('ui-loading')}</p>
    {:else if failure}
      <p role="alert" {@attach show}>{explainFailure(failure)}</p>
    {:else if restored}
      <div class="stack" role="status" data-testid="restored" {@attach show}>
        <b>{t(restored.some(({ failed }) => failed) ? 'backup-not-all' : 'backup-restored')}</b>
        <Lines lines={restored} restored />
      </div>
    {/if}
    <Fold id="paste" label={t('backup-paste')}>
      <textarea rows="3" aria-label={t('backup-paste')} bind:value={pasted}></textarea>
      <Button data-testid="restore-pasted" onclick={() => restore(new Blob([pasted]))}>
        {t('backup-restore-title')}
      </Button>
    </Fold>
  </section>

  <section class="stack small">
    <h2>{t('backup-moving')}</h2>
    <p>{t('backup-moving-detail')}</p>
    {#if isWebKit && !inAppBrowser}
      <p>{t(isHomeScreenApp ? 'backup-in-home-screen' : 'backup-to-home-screen')}</p>
    {/if}
    {#if atTunnel}<p>{t('backup-tunnel')}</p>{/if}
    {#if hasServer}<p>{t('backup-server-games')}</p>{/if}
  </section>
</Page>

<style>
  h2 {
    font-size: var(--text-m);
  }
  .small {
    font-size: var(--text-s);
  }
  p {
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    color: var(--bad);
    font-weight: 600;
  }
</style>
