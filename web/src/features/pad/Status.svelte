<!-- @component Whether the pad is safe on this phone, and whether the others have all of it. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import { refusalText, t } from '../../lib/words.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import Reason from '../../ui/pad/Reason.svelte';
  import { Refused } from '../../lib/pad/refused';
  import type { Sync } from './sync.svelte';

  let { pad, sync }: { pad: Pad; sync: Sync } = $props();

  const NOT_KEPT = new Refused('pad_not_kept');
</script>

{#if !pad.kept}<Reason refused={NOT_KEPT} />{/if}
{#if hasServer && pad.shared}
  <p class="muted" data-testid="sync">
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
{:else if pad.saved.ended}
  <p class="muted" data-testid="sync">{t('pad-sharing-ended')}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
