<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Setup } from '../../lib/pad/setup';
  import { t } from '../../lib/words.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import SetupForm from './SetupForm.svelte';

  let { pad, onclose }: { pad: Pad; onclose: () => void } = $props();

  /** As on opening, so that what arrives meanwhile counts as not seen. */
  const { match, setupIds } = untrack(() => pad.reading);

  function onsubmit(setup: Setup, taken: number[]) {
    pad.changeSetup(setup, setupIds, taken);
    onclose();
  }
</script>

<Sheet title={t('pad-settings')} {onclose}>
  <SetupForm
    game={pad.game}
    initial={match.setup}
    submit={t('ui-save')}
    isUnderWay={match.rounds.length > 0}
    {onsubmit}
  />
</Sheet>
