<!-- @component The host's question before removing a player. It closes if the seat changes hands meanwhile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  let { live, seat, onclose }: { live: LiveTable; seat: number; onclose: () => void } = $props();

  const name = untrack(() => live.players[seat].name);

  $effect(() => {
    if (!live.isHost || live.table.seats[seat]?.kind !== 'person' || live.players[seat].name !== name)
      onclose();
  });
</script>

<Sheet title={t('table-remove-title', { name })} {onclose}>
  <p>{t(live.table.stage === 'lobby' ? 'table-remove-lobby' : 'table-remove-playing')}</p>
  {#snippet footer()}
    <Button onclick={onclose}>{t('ui-cancel')}</Button>
    <Button variant="danger" data-testid="remove-sure" onclick={() => live.send({ type: 'remove', seat })}>
      {t('table-remove')}
    </Button>
  {/snippet}
</Sheet>
