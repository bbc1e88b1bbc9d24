<!-- @component The button under a list that shows only its first `shown` of `count` items. -->
<script lang="ts">
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';

  let { shown = $bindable(), count }: { shown: number; count: number } = $props();

  const STEP = 50;
</script>

{#if count > shown}
  <Button variant="ghost" icon="down" wide class="no-print" onclick={() => (shown += STEP)}>
    {t('ui-show-more', { count: Math.min(STEP, count - shown) })}
  </Button>
{/if}
