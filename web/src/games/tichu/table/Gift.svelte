<!-- @component The Dragon's trick, between the two opponents who could get it. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import { t } from '../../../lib/words.svelte';
  import type { Draft } from './draft.svelte';
  import type { Seating } from './seating';

  let { table, draft }: { table: Seating; draft: Draft } = $props();
</script>

{#snippet opponent(seat: number)}
  <Button
    {...table.button(`gift-${seat}`)}
    aria-pressed={draft.target === seat}
    onclick={() => (draft.target = draft.target === seat ? undefined : seat)}
  >
    <span class="who">
      <span>{table.name(seat)}</span>
      <small>{t('tichu-cards-left', { count: table.view.counts[seat] })}</small>
    </span>
  </Button>
{/snippet}

<div class="gift">
  {@render opponent(table.seatAt('left'))}
  <div class="dragon">
    <TichuCard card="dragon" />
    {#if table.showsPoints}<b>{t('tichu-points', { points: table.view.trick_points })}</b>{/if}
  </div>
  {@render opponent(table.seatAt('right'))}
</div>

<style>
  .gift {
    --card-w: clamp(32px, min((100cqh - 32px) / 1.5, 24cqw), 116px);
    display: grid;
    grid-template-columns: minmax(0, 150px) auto minmax(0, 150px);
    gap: 3cqw;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .gift > :global(.button) {
    padding: var(--space-2);
  }
  .dragon {
    display: grid;
    justify-items: center;
    font-size: var(--text-s);
  }
  .who {
    display: grid;
  }
  .who span {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-weight: 500;
  }
</style>
