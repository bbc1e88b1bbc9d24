<!-- @component Everybody's cards at this moment of a replay. A tap on a player shows the game from their seat. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Replayer } from './replay.svelte';

  let { replayer, onchoose }: { replayer: Replayer; onchoose: (seat: number) => void } = $props();

  const Card = $derived(gameSpec(replayer.replay.table.game).cards.Card);
</script>

<p class="muted">{t('games-hands-detail')}</p>
{#each replayer.step.hands as hand, seat (seat)}
  {const viewing = $derived(seat === replayer.replay.seat)}
  <button aria-pressed={viewing} data-testid="hand-{seat}" onclick={() => onchoose(seat)}>
    <b>
      {replayer.players[seat].name}
      {#if viewing}<Icon name="eye" size={16} />{/if}
    </b>
    <span class="cards">
      {#each hand as card (card)}
        <span><Card {card} /></span>
      {:else}
        <small class="muted">{t('games-no-cards')}</small>
      {/each}
    </span>
  </button>
{/each}

<style>
  p {
    font-size: var(--text-s);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 6px var(--space-2) var(--space-2);
    border-radius: var(--radius);
    background: var(--bg);
    font-size: var(--text-s);
    text-align: start;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .cards {
    --card-w: 42px;
    display: flex;
  }
  .cards span {
    width: calc(var(--card-w) + 3px);
    min-width: 0;
  }
  .cards span:last-child {
    flex: none;
  }
</style>
