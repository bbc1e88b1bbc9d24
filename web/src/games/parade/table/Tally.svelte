<!-- @component One player's cards of one colour: a cell of the grid. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../lib/words.svelte';
  import Spread from './Spread.svelte';

  interface Props {
    colour: string;
    cards: string[];
    points: number;
    majority: boolean;
    /** How many cards the previewed move would add. */
    gain: number;
    /** There is room to show the cards themselves. */
    wide: boolean;
  }

  let { colour, cards, points, majority, gain, wide }: Props = $props();
</script>

<span class="sr-only">
  {t('parade-tally', { count: cards.length, points })}
  {#if majority}{t('parade-majority')}{/if}
</span>
<span class={['tally', { wide, majority, gaining: gain && !wide }]} aria-hidden="true">
  {#if wide && cards.length}
    <Spread {cards} decorative />
    <span class="sum">
      <b>{t('parade-cards', { count: cards.length })}</b>
      {t('parade-points-short', { points })}
    </span>
    {#if gain}<b class="gain">+{gain}</b>{/if}
  {:else if gain}
    <b class="gain">{cards.length || ''}+{gain}</b>
  {:else if cards.length}
    {#key cards.length}
      <span class={['chip', colour]} style:--paint="var(--paint-{colour})">
        <b><i>×</i>{cards.length}</b>
        <small>{t('parade-points-short', { points })}</small>
      </span>
    {/key}
  {:else}
    <span class="none"></span>
  {/if}
  {#if majority}<span class="crown" data-testid="majority">
      <Icon name="crown" size={wide ? 13 : 9} />
    </span>{/if}
</span>

<style>
  .tally {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--row);
    container: tally / size;
    line-height: 1;
  }
  .none {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: var(--line);
  }
  .chip {
    display: grid;
    place-content: center;
    gap: 1px;
    width: min(100% - 6px, 40px);
    height: calc(100% - 5px);
    border-radius: 5px;
    background: var(--paint);
    color: #fff;
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.4);
    font-size: clamp(13px, 44cqh, 18px);
    text-align: center;
    animation: land var(--travel) var(--ease);
  }
  /* Without it, one blue card would look like the blue 1. */
  i {
    font-size: max(11px, 0.8em);
    font-style: normal;
  }
  .y {
    color: var(--card-ink);
  }
  .majority .chip {
    box-shadow: 0 0 0 2px var(--card);
  }
  small {
    display: none;
    font-size: 10px;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }
  @container tally (min-height: 36px) {
    small {
      display: block;
    }
  }
  .crown {
    position: absolute;
    display: grid;
    place-items: center;
    padding: 2px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 0 1px var(--felt-dark);
  }
  .crown {
    top: -1px;
    left: max(-1px, 50% - 25px);
  }
  /* A preview's figures fill the cell, so the crown sits on top of them. */
  .gaining .crown {
    top: calc(50% - 20px);
    left: calc(50% - 6.5px);
  }
  .crown :global(svg) {
    fill: currentColor;
  }
  .gain {
    flex: none;
    padding: 3px 4px;
    border-radius: 99px;
    background: var(--card);
    color: var(--card-ink);
    box-shadow: 0 0 0 2px var(--accent);
    font-size: 12px;
  }
  .wide {
    --card-w: calc((100cqh - 8px) / 1.4);
    gap: 6px;
    margin-inline: 6px;
  }
  .sum {
    display: grid;
    flex: none;
    gap: 3px;
    color: var(--muted);
    font-size: var(--text-xs);
    text-align: start;
  }
  .sum b {
    color: var(--text);
  }
  .wide.majority .sum,
  .wide.majority .sum b {
    color: var(--accent-text);
  }
  .wide .crown {
    position: relative;
    inset: auto;
    z-index: 1;
    flex: none;
    order: -1;
    align-self: flex-start;
    margin-right: -12px;
    translate: -4px 0;
  }
  .wide .gain {
    padding: 3px 6px;
    font-size: var(--text-s);
  }
  @keyframes land {
    from {
      scale: 1.35;
    }
  }
</style>
