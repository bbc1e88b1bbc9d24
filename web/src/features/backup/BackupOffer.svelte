<!-- @component Offers a backup while work that is in none may be lost: with the browser's storage, or with its address. -->
<script lang="ts">
  import { mayEraseStorage } from '../../lib/keep-storage';
  import { atTunnel } from '../../lib/network.svelte';
  import { address } from '../../lib/router.svelte';
  import { loadWords, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { allWork, hasUnsavedWork, settle } from './unsaved';

  /** `anyBrowser` is for work that is too much to lose with a phone. */
  let { anyBrowser = false }: { anyBrowser?: boolean } = $props();

  let declined = $state(false);

  async function danger(): Promise<string | undefined> {
    if (atTunnel) return (await (await import('./on-server')).keepNow()) ? undefined : 'backup-not-on-server';
    if (await mayEraseStorage()) return 'backup-may-erase';
    return anyBrowser ? 'backup-only-here' : undefined;
  }

  async function reason(): Promise<string | undefined> {
    const why = await danger();
    if (!why || !(await hasUnsavedWork())) return undefined;
    await loadWords('backup');
    return why;
  }

  async function decline() {
    settle(await allWork());
    declined = true;
  }
</script>

{#await reason().catch(() => undefined) then why}
  {#if why && !declined}
    <section class="panel no-print" data-testid="backup-offer">
      <p>{t(why)}</p>
      <Button icon="download" href="#/backup?back={encodeURIComponent(address.path)}">
        {t('backup-offer')}
      </Button>
      <Button variant="ghost" data-testid="not-now" onclick={decline}>{t('backup-not-now')}</Button>
    </section>
  {/if}
{/await}

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    padding: var(--space-3);
    color: var(--text);
    font-size: var(--text-s);
  }
  p {
    grid-column: span 2;
  }
</style>
