<!-- @component Whether the pad is safe on this phone, and whether the others have all of it. -->
<script lang="ts">
  import { hasServer } from '../../lib/network.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { Refused } from '../../lib/refused';
  import type { Sync } from '../../lib/log/sync.svelte';
  import { t } from '../../lib/words.svelte';
  import Reason from '../../ui/Reason.svelte';
  import SyncLine from '../../ui/SyncLine.svelte';

  let { pad, sync }: { pad: Pad; sync: Sync } = $props();

  const NOT_KEPT = new Refused('pad_not_kept');
</script>

{#if !pad.kept}<Reason refused={NOT_KEPT} />{/if}
{#if hasServer && pad.shared}
  <SyncLine {sync} />
{:else if pad.saved.ended}
  <p class="muted" data-testid="sync">{t('pad-sharing-ended')}</p>
{/if}

<style>
  p {
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
