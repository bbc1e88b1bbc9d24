<!-- @component Which of three players deals, and so has the dummy. -->
<script lang="ts">
  import { seatName } from '../../../lib/pad/describe';
  import type { Table } from '../../../lib/pad/match';
  import { t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';

  let { table, dealer, onchange }: { table: Table; dealer: number; onchange: (seat: number) => void } =
    $props();

  const options = $derived(table.setup.players.map((_, value) => ({ value, label: seatName(table, value) })));
</script>

<div data-testid="dealer">
  <b>{t('pad-dealer')}</b>
  <Segments value={dealer} {options} label={t('pad-dealer')} {onchange} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
