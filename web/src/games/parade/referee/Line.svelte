<!-- @component A row of cards on the felt. With a card played, each is marked as safe or as taken. -->
<script lang="ts">
  import { cardName, t } from '../../../lib/words.svelte';
  import { paradeFace } from '../cards/notation';
  import ParadeCard from '../cards/ParadeCard.svelte';
  import { takenBy, type Turn } from './turn';

  interface Props {
    title: string;
    line: string[];
    played?: string;
    turn?: Turn;
    /** Lets a tap take a card out. */
    onremove?: (card: string) => void;
  }

  let { title, line, played, turn = {}, onremove }: Props = $props();

  function fateOf(card: string, index: number): string | undefined {
    if (card === played) return 'played';
    const isSafe = index >= line.length - (turn.safe ?? 0);
    return played && (turn.why?.[takenBy(turn).indexOf(card)] ?? (isSafe ? 'safe' : undefined));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section class="line felt" data-testid="line" tabindex={onremove ? undefined : 0}>
  <h2>{title}</h2>
  <ol>
    {#each played ? [...line, played] : line as card, index (card)}
      {const fate = $derived(fateOf(card, index))}
      <li class={fate} data-laid={card}>
        {#if onremove}
          <button
            type="button"
            aria-label={t('referee-remove', { card: cardName(card) })}
            onclick={() => onremove(card)}
          >
            <ParadeCard {card} decorative />
          </button>
        {:else}
          <ParadeCard {card} />
        {/if}
        <small>{played && fate ? t(`referee-fate-${fate}`, { value: paradeFace(played).value }) : ''}</small>
      </li>
    {:else}
      <li class="gap"></li>
    {/each}
  </ol>
</section>

<style>
  .line {
    padding: var(--space-2);
    border-radius: var(--radius);
  }
  h2 {
    padding: 0 var(--space-1) var(--space-2);
    color: var(--muted);
    font-size: var(--text-xs);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(calc(var(--card-w) + 5px), 1fr));
    gap: 2px 0;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    justify-items: center;
    align-content: start;
    padding-top: 3px;
    border-radius: var(--radius-s);
  }
  .gap {
    height: calc(1.4 * var(--card-w));
    margin-bottom: 1.3rem;
    border: 2px dashed var(--line);
  }
  small {
    min-height: 1.6em;
    font-size: 0.6875rem;
    font-weight: 700;
    line-height: 1.6;
  }
  .colour,
  .value {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  .safe {
    background: var(--surface);
    color: var(--good);
  }
  .played {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (min-width: 700px) and (max-height: 480px) {
    h2 {
      padding-bottom: 0;
    }
    ol {
      grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    }
    button {
      display: grid;
      justify-items: center;
      min-width: var(--target);
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .line {
      padding: var(--space-4);
    }
    h2,
    small {
      font-size: var(--text-s);
    }
  }
</style>
