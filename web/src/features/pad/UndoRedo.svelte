<!-- @component Undo, which says what it will undo, and Redo. -->
<script lang="ts">
  import { describeAction } from '../../lib/pad/describe';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  let { pad }: { pad: Pad } = $props();

  const toUndo = $derived(pad.toUndo && describeAction(pad.reading.match, pad.toUndo.label));
  const toRedo = $derived(pad.toRedo && describeAction(pad.reading.match, pad.toRedo.label));

  function undo() {
    toast(toUndo ? t('pad-undone', { what: toUndo }) : t('pad-nothing-to-undo'));
    pad.undo();
  }

  function redo() {
    toast(toRedo ? t('pad-redone', { what: toRedo }) : t('pad-nothing-to-redo'));
    pad.redo();
  }
</script>

<div>
  <Button icon="undo" dimmed={!toUndo} onclick={undo}>
    {toUndo ? t('pad-undo', { what: toUndo }) : t('ui-undo')}
  </Button>
  <Button
    icon="redo"
    dimmed={!toRedo}
    label={toRedo ? t('pad-redo', { what: toRedo }) : t('pad-redo-nothing')}
    onclick={redo}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 56px;
    gap: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
