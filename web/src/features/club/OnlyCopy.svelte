<!-- @component Warns while results exist in this browser alone. -->
<script lang="ts">
  import { hasServer } from '../../lib/network.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { exportClub } from './backup';
  import type { Club } from './club.svelte';

  let { club }: { club: Club } = $props();

  const isUnsaved = $derived(
    club.edits.slice(club.saved.exported ?? 0).some(({ key }) => /^(result|entered):/.test(key)),
  );
</script>

{#if club.isOrganiser && !club.shared && isUnsaved}
  <section class="club-panel no-print" data-testid="only-copy">
    <p>{t('club-only-copy')}</p>
    <div class="club-buttons">
      <Button icon="download" onclick={() => exportClub(club)}>{t('club-backup')}</Button>
      {#if hasServer}<Button icon="upload" onclick={() => club.share()}>{t('club-share')}</Button>{/if}
    </div>
  </section>
{/if}

<style>
  section {
    border-color: var(--accent-edge);
    font-size: var(--text-s);
  }
</style>
