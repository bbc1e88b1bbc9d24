<!-- @component What a card takes from the line. Cards are tapped in from the front; the last is the one played. -->
<script lang="ts">
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling, type Answer } from '../../../lib/ruling.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import ColourShape from '../cards/ColourShape.svelte';
  import { PARADE_COLOURS, paradeFace, type Colour } from '../cards/notation';
  import ParadeCard from '../cards/ParadeCard.svelte';

  interface ParadeAnswer extends Answer {
    taken?: string;
    why?: ('colour' | 'value')[];
    safe?: number;
  }

  const VALUES = [...Array(11).keys()];

  const tapped = halfDone<string[]>('cards', () => []);
  const cards = $derived(tapped.value);
  let colour = $state<Colour>(PARADE_COLOURS[0]);

  const line = $derived(cards.slice(0, -1));
  const played = $derived(cards[cards.length - 1]);
  const judge = ruling<ParadeAnswer>(() =>
    line.length ? { game: 'parade', line: line.join(' '), play: played } : undefined,
  );
  const { error, message = '', taken = '', why = [], safe = 0 } = $derived(judge.answer ?? {});

  function toggle(card: string) {
    tapped.value = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
  }

  function fateOf(card: string, index: number): string | undefined {
    if (line.length && card === played) return 'played';
    return why[taken.split(' ').indexOf(card)] ?? (safe && index >= line.length - safe ? 'safe' : undefined);
  }
</script>

<div class="referee">
  <div class="deck">
    <div class="colours" role="group" aria-label={t('referee-colour')}>
      {#each PARADE_COLOURS as each (each)}
        <button
          type="button"
          aria-pressed={each === colour}
          data-colour={each}
          onclick={() => (colour = each)}
        >
          <ColourShape of={each} />{t('colour', { colour: each })}
        </button>
      {/each}
    </div>
    <div class="values" role="group" aria-label={t('referee-deck')}>
      {#each VALUES.map((value) => colour + value) as card (card)}
        <button
          type="button"
          aria-pressed={cards.includes(card)}
          data-card={card}
          onclick={() => toggle(card)}
        >
          <ParadeCard {card} />
        </button>
      {/each}
    </div>
  </div>
  <section class="line felt">
    <h2>{t('referee-line')}</h2>
    <ol>
      {#each cards as card, index (card)}
        {const fate = $derived(fateOf(card, index))}
        {const note = $derived(fate ? t(`referee-fate-${fate}`, { value: paradeFace(played).value }) : '')}
        <li class={fate}>
          <button
            type="button"
            aria-label={t('referee-remove', { card: cardName(card) })}
            onclick={() => toggle(card)}
          >
            <ParadeCard {card} decorative />
          </button>
          <small>{note}</small>
        </li>
      {:else}
        <li class="gap"></li>
      {/each}
    </ol>
  </section>
  <Verdict
    prompt={line.length ? undefined : t('referee-give-line')}
    ruling={judge.answer && { tone: error ? 'no' : 'plain', text: error ?? message }}
    onclear={tapped.clear}
  />
</div>

<style>
  .referee,
  .deck {
    --card-w: 46px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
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
  .deck button {
    display: grid;
    place-items: center;
    padding-block: var(--space-1);
    border-radius: 10px;
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .deck [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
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
  @media (max-width: 699px) and (max-height: 715px) {
    .referee {
      margin-block: -8px -20px;
    }
  }
  @media (min-width: 700px) {
    .values {
      grid-template-columns: repeat(11, minmax(0, 1fr));
    }
  }
  @media (min-width: 700px) and (max-height: 480px) {
    .referee,
    .deck {
      --card-w: 34px;
      gap: 3px;
    }
    .referee {
      grid-template-columns: minmax(0, 1fr) 20rem;
      margin-block: -12px -20px;
    }
    .referee :global(.verdict p) {
      font-size: var(--text-xs);
    }
    .deck {
      grid-column: 1 / -1;
    }
    .colours button {
      display: flex;
      justify-content: center;
      gap: var(--space-1);
      min-height: var(--target);
    }
    h2 {
      padding-bottom: 0;
    }
    ol {
      grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    }
    li button {
      display: grid;
      justify-items: center;
      min-width: var(--target);
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .referee,
    .deck {
      --card-w: min(80px, 7vw);
      gap: var(--space-4);
    }
    .line {
      padding: var(--space-4);
    }
    .deck button,
    h2,
    small {
      font-size: var(--text-s);
    }
  }
</style>
