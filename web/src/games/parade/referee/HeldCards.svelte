<!-- @component The hand on the felt, with what each card would take under it. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import ParadeCard from '../cards/ParadeCard.svelte';
  import { takenBy, type Turn } from './turn';

  interface Props {
    hand: string[];
    turnOf: (card: string) => Turn | undefined;
    lifted: string;
    ontap: (card: string) => void;
  }

  let { hand, turnOf, lifted, ontap }: Props = $props();
</script>

<div class="held felt" role="group" aria-label={t('referee-place-hand')}>
  {#each hand as card (card)}
    {const turn = $derived(turnOf(card))}
    {const count = $derived(turn && takenBy(turn).length)}
    <button type="button" aria-pressed={card === lifted} data-held={card} onclick={() => ontap(card)}>
      <ParadeCard {card} />
      <small class={{ free: count === 0 }}>
        {#if count}
          <b>{t('hand-takes', { count })}</b>{t('hand-points', { points: turn?.points })}
        {:else if turn}
          <b>{t('hand-takes-nothing')}</b>
        {/if}
      </small>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  button {
    display: grid;
    flex: 0 1 min(20%, 8rem);
    align-content: start;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-1) 2px;
    border-radius: 10px;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  small {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 2.7em;
    border-radius: var(--radius-s);
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  .free {
    background: var(--card);
    color: var(--ink-g);
  }
  @media (min-width: 900px) and (min-height: 700px) {
    small {
      font-size: var(--text-s);
    }
  }
</style>
