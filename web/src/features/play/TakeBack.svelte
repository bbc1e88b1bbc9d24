<!-- @component Takes back the player's last move. The first time it asks, since the game then counts as practice. -->
<script lang="ts">
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { refusalText, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  let { live }: { live: LiveTable } = $props();

  let asking = $state(false);

  async function takeBack() {
    asking = false;
    if (await live.send({ type: 'take_back' })) toast(t('table-undone'));
  }

  async function onclick() {
    if (!live.alone?.may_take_back) toast(refusalText({ code: 'nothing_to_take_back' }));
    else if (live.takenBack) await takeBack();
    else asking = true;
  }
</script>

<span class={{ idle: !live.alone?.may_take_back }}>
  <Button variant="ghost" icon="undo" label={t('table-undo')} data-testid="take-back" {onclick} />
</span>

{#if asking}
  <Sheet title={t('table-undo-title')} onclose={() => (asking = false)}>
    <p>{t('table-undo-detail')}</p>
    {#snippet footer()}
      <Button onclick={() => (asking = false)}>{t('ui-cancel')}</Button>
      <Button variant="primary" data-testid="confirm-take-back" onclick={takeBack}>
        {t('table-undo-confirm')}
      </Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  span {
    display: flex;
  }
  .idle {
    opacity: 0.45;
  }
</style>
