<!-- @component One line of the board: a move, its mark, its value and its chances. -->
<script lang="ts">
  import type { Heading, RatedMove } from '../../lib/wire';
  import Badge from './Badge.svelte';
  import Cards from './Cards.svelte';
  import { figureMark, gapMark, spoken, valueMark } from './phrases';

  interface Props {
    rated: RatedMove;
    game: string;
    names: string[];
    headings: Heading[];
    label: string;
    isOpen: boolean;
    onclick: () => void;
  }

  let { rated, game, names, headings, label, isOpen, onclick }: Props = $props();

  const { move, mark, figures } = $derived(rated);
</script>

<button aria-expanded={isOpen} {onclick}>
  <span class="name">
    <b>{spoken(move.name, names)}</b>
    {#if mark}<Badge kind={mark} />{/if}
    {#if label}<small class="label">{label}</small>{/if}
  </span>
  <span class={['value numeric', { muted: !mark }]}>
    <b data-testid="value">{figures ? valueMark(game, figures.value) : '…'}</b>
    {#if figures && (figures.cost || figures.noise)}
      <small data-testid="gap" data-noise={figures.noise}>
        {gapMark(game, -figures.cost, 2 * figures.noise)}
      </small>
    {/if}
  </span>
  {#if move.cards.length > 1}
    <span class="cards"><Cards cards={move.cards} captions={move.to.map((seat) => names[seat])} /></span>
  {/if}
  <small class="chances muted numeric">
    {#each headings as heading, place (place)}
      <span>{spoken(heading.name, names)} {figures ? figureMark(heading, figures.others[place]) : '…'}</span>
    {/each}
  </small>
</button>

<style>
  button {
    --card-w: 26px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-2);
    width: 100%;
    padding: var(--space-2) 10px;
    border-radius: inherit;
    text-align: start;
  }
  .name,
  .chances {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--space-2);
  }
  .name {
    min-height: 24px;
    font-size: 0.9375rem;
  }
  .label {
    color: var(--accent-text);
    font-weight: 700;
  }
  .value {
    display: grid;
    grid-area: 1 / 2 / span 3;
    align-content: start;
    justify-items: end;
    min-width: 3.75rem;
  }
  .cards,
  .chances {
    grid-column: 1;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
