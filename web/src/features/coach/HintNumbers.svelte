<!-- @component The board behind a hint, for as long as the decision is the same. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Board from './Board.svelte';
  import type { Hints } from './hints.svelte';

  let { hints, names }: { hints: Hints; names: string[] } = $props();
</script>

{#if hints.showsNumbers}
  <Sheet title={t('board-title')} onclose={() => (hints.showsNumbers = false)}>
    <Board game={hints.table.game} of={{ table: hints.table.id }} {names} cards={hints.selected} />
  </Sheet>
{/if}
