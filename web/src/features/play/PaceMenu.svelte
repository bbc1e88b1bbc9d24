<!-- @component The host changes the pace during play, and this browser remembers it. -->
<script lang="ts">
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { paceOptions, rememberedPace, type Pace } from '../../lib/table/pace';
  import { t } from '../../lib/words.svelte';
  import MenuChoice from '../../ui/table/MenuChoice.svelte';

  let { live }: { live: LiveTable } = $props();

  function choose(pace: Pace) {
    rememberedPace.value = pace;
    live.send({ type: 'pace', pace });
  }
</script>

<MenuChoice
  icon="clock"
  label={t('ui-pace')}
  value={live.table.settings.pace ?? 'human'}
  options={paceOptions()}
  onchoose={choose}
/>
