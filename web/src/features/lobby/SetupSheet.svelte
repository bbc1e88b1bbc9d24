<!-- @component The host changes a table's setup before the start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { setupOf, unreadOption } from './setup';
  import SetupFields from './SetupFields.svelte';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  let setup = $state(untrack(() => setupOf(live.table)));

  async function save() {
    if (await live.send({ type: 'configure', ...$state.snapshot(setup) })) onclose();
  }
</script>

<Sheet title={t('lobby-setup')} {onclose}>
  <SetupFields game={live.table.game} bind:setup />
  {#snippet footer()}
    <Button onclick={onclose}>{t('ui-cancel')}</Button>
    <Button
      variant="primary"
      disabled={unreadOption(live.table.game, setup) !== undefined}
      data-testid="save"
      onclick={save}
    >
      {t('ui-save')}
    </Button>
  {/snippet}
</Sheet>
