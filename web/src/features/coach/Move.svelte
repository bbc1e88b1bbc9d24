<!-- @component A move in words and in cards, under a label such as "Played". -->
<script lang="ts">
  import type { ShownMove } from '../../lib/wire';
  import Cards from './Cards.svelte';
  import { spoken } from './phrases';

  interface Props {
    label?: string;
    move: ShownMove;
    names: string[];
    tone?: 'good' | 'bad';
  }

  let { label, move, names, tone }: Props = $props();
</script>

<span class={['move', tone]}>
  <span class="words">
    {#if label}<small>{label}</small>{/if}
    <b>{spoken(move.name, names)}</b>
  </span>
  <Cards cards={move.cards} captions={move.to.map((seat) => names[seat])} />
</span>

<style>
  .move {
    --card-w: 32px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 46px;
    padding-left: 10px;
    border-left: 3px solid var(--line);
    line-height: 1.3;
    text-align: start;
  }
  .words {
    flex: 1 0 6.5rem;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  b {
    font-size: 0.9375rem;
  }
  .good {
    border-color: var(--good);
  }
  .good small {
    color: var(--good);
  }
  .bad {
    border-color: var(--bad);
  }
  .bad small {
    color: var(--bad);
  }
</style>
