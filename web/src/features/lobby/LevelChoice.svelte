<script lang="ts">
  import { LEVELS } from '../../lib/table/names';
  import { t } from '../../lib/words.svelte';
  import Choice from './Choice.svelte';
  import type { Level } from './setup';

  let { value = $bindable(), onchange }: { value: Level; onchange?: (level: Level) => void } = $props();
</script>

<Choice
  label={t('lobby-level')}
  detail={t('lobby-level-detail', { level: value })}
  values={LEVELS}
  name={(level) => t(`ui-level-${level}`)}
  bind:value
  {onchange}
/>
