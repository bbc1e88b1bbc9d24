<!-- @component In a round's editor: the way to count twice what two phones entered alike. -->
<script lang="ts">
  import Button from '../Button.svelte';
  import { t } from '../../lib/words.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Slot } from '../../lib/pad/reading';

  let { pad, at: slot, ondone }: { pad: Pad; at: Slot; ondone: () => void } = $props();

  function separate() {
    pad.separate(slot);
    ondone();
  }
</script>

{#if slot.line?.copies.length}
  <Button icon="plus" wide onclick={separate}>{t('pad-keep-all')}</Button>
{/if}
