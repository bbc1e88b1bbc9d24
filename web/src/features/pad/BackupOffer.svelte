<!-- @component Offers a backup where the browser may erase the matches. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { exportEverything, isBackupDue } from './backup.svelte';
</script>

{#if isBackupDue()}
  <section class="panel" data-testid="backup">
    <p>{t('pad-backup-why')}</p>
    <Button icon="download" onclick={() => exportEverything('json')}>{t('pad-backup')}</Button>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    font-size: var(--text-s);
  }
</style>
