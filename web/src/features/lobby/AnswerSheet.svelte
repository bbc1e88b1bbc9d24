<!-- @component A player answers somebody who asks for a seat. It closes when another has answered. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import type { SeatAsk } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { askText } from './seat-notice';

  let { live, visitor, onclose }: { live: LiveTable; visitor: string; onclose: () => void } = $props();

  const ask = $derived(
    live.table.asks.find((each) => each.visitor === visitor && each.deciders.includes(live.seat ?? -1)),
  );

  function outcome({ seat, at_once }: SeatAsk): string {
    const { seats, game } = live.table;
    const { name } = live.players[seat];
    if (seat === live.seat) return t('table-yes-own');
    const when = at_once ? 'now' : gameSpec(game).hasRounds ? 'deal' : 'game';
    if (seats[seat].kind === 'person') return t('table-yes-person', { name, when });
    if (at_once) return t('table-yes-back');
    return t(`table-yes-next-${when}`, { name });
  }

  $effect(() => {
    if (!ask) onclose();
  });
</script>

<Sheet title={t('table-let-in-title')} {onclose}>
  {#if ask}
    <p><b>{askText(live, ask)}</b></p>
    <p>{outcome(ask)}</p>
  {/if}
  {#snippet footer()}
    <Button data-testid="decline" onclick={() => live.send({ type: 'decline', visitor })}>
      {t('table-decline')}
    </Button>
    <Button variant="primary" data-testid="let-in" onclick={() => live.send({ type: 'let_in', visitor })}>
      {t('table-let-in')}
    </Button>
  {/snippet}
</Sheet>
