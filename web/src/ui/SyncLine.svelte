<!-- @component Whether the server has all of a shared pad or club. -->
<script lang="ts">
  import type { Sync } from '../lib/log/sync.svelte';
  import { refusalText, t } from '../lib/words.svelte';
  import Icon from './Icon.svelte';

  let { sync }: { sync: Pick<Sync, 'trouble' | 'isUpToDate'> } = $props();
</script>

<p class="muted no-print" data-testid="sync">
  {#if sync.trouble?.code === 'offline'}
    <Icon name="offline" size={16} />{t('pad-sync-offline')}
  {:else if sync.trouble}
    <Icon name="warning" size={16} />{refusalText(sync.trouble)}
  {:else if sync.isUpToDate}
    <Icon name="check" size={16} />{t('pad-sync-done')}
  {:else}
    <Icon name="again" size={16} />{t('pad-sync-sending')}
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
