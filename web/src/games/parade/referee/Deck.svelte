<!-- @component All 66 cards to tap: a colour, and then its eleven cards. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import ColourShape from '../cards/ColourShape.svelte';
  import { PARADE_COLOURS, type Colour } from '../cards/notation';
  import ParadeCard from '../cards/ParadeCard.svelte';

  interface Props {
    chosen: string[];
    /** Cards that lie in another place. A tap moves them. */
    elsewhere?: string[];
    ontap: (card: string) => void;
  }

  let { chosen, elsewhere = [], ontap }: Props = $props();

  const VALUES = [...Array(11).keys()];

  let colour = $state<Colour>(PARADE_COLOURS[0]);
</script>

<div class="deck">
  <div class="colours" role="group" aria-label={t('referee-colour')}>
    {#each PARADE_COLOURS as each (each)}
      <button type="button" aria-pressed={each === colour} data-colour={each} onclick={() => (colour = each)}>
        <ColourShape of={each} />{t('colour', { colour: each })}
      </button>
    {/each}
  </div>
  <div class="values" role="group" aria-label={t('referee-deck')}>
    {#each VALUES.map((value) => colour + value) as card (card)}
      <button
        type="button"
        class={{ elsewhere: elsewhere.includes(card) }}
        aria-pressed={chosen.includes(card)}
        data-card={card}
        onclick={() => ontap(card)}
      >
        <ParadeCard {card} />
      </button>
    {/each}
  </div>
</div>

<style>
  .deck {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .colours,
  .values {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    border-radius: var(--radius);
  }
  .colours {
    background: var(--surface-2);
  }
  button {
    display: grid;
    place-items: center;
    padding-block: var(--space-1);
    border-radius: 10px;
    font-size: var(--text-xs);
    font-weight: 700;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .elsewhere :global(.card-face) {
    opacity: 0.3;
  }
  @media (min-width: 700px) {
    .values {
      grid-template-columns: repeat(11, minmax(0, 1fr));
    }
  }
  @media (min-width: 700px) and (max-height: 480px) {
    .colours button {
      display: flex;
      justify-content: center;
      gap: var(--space-1);
      min-height: var(--target);
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    button {
      font-size: var(--text-s);
    }
  }
</style>
