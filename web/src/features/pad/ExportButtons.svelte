<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { FILE_KINDS, type FileKind } from './files/transfer';

  let { hasQuestion, onexport }: { hasQuestion: boolean; onexport: (kind: FileKind) => void } = $props();
</script>

{#if hasQuestion}<p>{t('pad-export-question')}</p>{/if}
<div class="row">
  {#each FILE_KINDS as kind (kind)}
    <Button icon="download" wide onclick={() => onexport(kind)}>
      {t('pad-export', { kind: kind.toUpperCase() })}
    </Button>
  {/each}
</div>

<style>
  p {
    color: var(--accent-text);
    font-size: var(--text-s);
  }
  div :global(.button) {
    padding-inline: var(--space-2);
  }
</style>
