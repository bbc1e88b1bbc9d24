<!-- @component Warns that the screen may turn off, where the page cannot keep it on. -->
<script lang="ts">
  import { canStayAwake } from '../../lib/table/stay-awake';
  import { t } from '../../lib/words.svelte';
</script>

{#if !canStayAwake}<p class="muted no-print" data-testid="may-sleep">{t('guide-may-sleep')}</p>{/if}

<style>
  p {
    font-size: var(--text-xs);
  }
</style>
