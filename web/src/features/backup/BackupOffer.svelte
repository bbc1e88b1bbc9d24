<!-- @component Offers a backup while a browser that may erase its storage has work that is in none. -->
<script lang="ts">
  import { mayEraseStorage } from '../../lib/keep-storage';
  import { address } from '../../lib/router.svelte';
  import { loadWords, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { allWork, hasUnsavedWork, settle } from './unsaved';

  /** `anyBrowser` is for work that is too much to lose with a phone. */
  let { anyBrowser = false }: { anyBrowser?: boolean } = $props();

  let declined = $state(false);

  async function reason(): Promise<string | undefined> {
    const mayErase = await mayEraseStorage();
    if (!(mayErase || anyBrowser) || !(await hasUnsavedWork())) return undefined;
    await loadWords('backup');
    return mayErase ? 'backup-may-erase' : 'backup-only-here';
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
