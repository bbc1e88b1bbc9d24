<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { t } from '../../lib/words.svelte';
  import { exportMatches, FILE_KINDS } from './files/transfer';
  import type { Match } from '../../lib/pad/match';

  let { matches }: { matches: Match[] } = $props();
</script>

<div class="row">
  {#each FILE_KINDS as kind (kind)}
    <Button icon="download" wide onclick={() => exportMatches(matches, kind)}>
      {t('pad-export', { kind: kind.toUpperCase() })}
    </Button>
  {/each}
</div>

<style>
  div :global(.button) {
    padding-inline: var(--space-2);
  }
</style>
