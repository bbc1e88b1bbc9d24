<!-- @component The hand on the felt, in rows of seven. A tap lifts a card, or puts it back. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import TichuCard from '../cards/TichuCard.svelte';

  let { hand, lifted, ontap }: { hand: string[]; lifted: string[]; ontap: (card: string) => void } = $props();
</script>

<div class="held felt" role="group" aria-label={t('referee-place-hand')}>
  {#each hand as card (card)}
    <button type="button" aria-pressed={lifted.includes(card)} data-held={card} onclick={() => ontap(card)}>
      <TichuCard {card} />
    </button>
  {/each}
</div>

<style>
  div {
    --card-w: 40px;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  button {
    display: grid;
    place-items: center;
    width: calc(100% / 7);
    padding-block: 3px;
    border-radius: var(--radius-s);
  }
  [aria-pressed='true'] {
    background: var(--accent);
  }
  @media (min-width: 900px) and (min-height: 700px) {
    div {
      --card-w: min(64px, 5.5vw);
      padding: var(--space-3);
    }
    button {
      width: calc(100% / 14);
      padding-block: 5px;
    }
  }
</style>
