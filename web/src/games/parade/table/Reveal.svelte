<!-- @component One step of the scoring: first everybody's two kept cards, then each colour with its majority flipped. -->
<script lang="ts">
  import type { Player } from '../../../lib/table/driver';
  import type { ParadeView } from '../../../lib/wire';
  import { listOf, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import ColourShape from '../cards/ColourShape.svelte';
  import { ofColour, seatOrder } from './seats';
  import Spread from './Spread.svelte';

  interface Props {
    view: ParadeView;
    players: Player[];
    /** 0 for the kept cards; then the number of the colour, from 1. */
    step: number;
    onskip: () => void;
  }

  let { view, players, step, onskip }: Props = $props();

  const scoring = $derived(step ? view.score.colours[step - 1] : undefined);
  const kept = $derived(view.log.find((event) => event.kind === 'revealed')?.kept ?? []);
  const groups = $derived(
    seatOrder(view)
      .map((seat) => ({
        seat,
        cards: scoring ? ofColour(view.collections[seat], scoring.colour) : kept[seat],
      }))
      .filter(({ cards }) => cards?.length),
  );
  const detail = $derived.by(() => {
    if (!scoring) return t('parade-kept-join');
    if (!groups.length) return t('parade-nobody-has');
    if (!scoring.majority.length) return t('parade-no-majority');
    return t('parade-flips', { names: listOf(scoring.majority.map((seat) => players[seat].name)) });
  });
</script>

<section class="reveal" data-testid="reveal">
  <header role="status">
    <h2>
      {#if scoring}<ColourShape of={scoring.colour} size="1em" />{/if}
      {scoring ? t('colour', { colour: scoring.colour }) : t('parade-kept')}
    </h2>
    <p class="muted">{detail}</p>
  </header>
  {#key step}
    <ul>
      {#each groups as { seat, cards } (seat)}
        {const flipped = $derived(scoring?.majority.includes(seat))}
        <li class={{ flipped }}>
          <Spread {cards} {flipped} />
          <span class="label">
            <span class="name">{players[seat].name}</span>
            {#if scoring}
              {#if flipped}<s class="numeric">{scoring.face_points[seat]}</s>{/if}
              <b class="numeric">+{scoring.points[seat]}</b>
            {/if}
          </span>
        </li>
      {/each}
    </ul>
  {/key}
  <Button icon="last" data-testid="skip" onclick={onskip}>{t('parade-skip')}</Button>
</section>

<style>
  .reveal {
    --card-w: clamp(42px, min(15cqw, 13cqh), 104px);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: clamp(4px, 1.6cqh, 20px);
    height: 100%;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.125rem, 3.4cqh, 1.75rem);
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  p {
    font-size: clamp(0.8125rem, 2cqh, 1rem);
    line-height: 1.25;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: var(--space-2) calc(var(--card-w) / 3);
    min-height: calc(var(--card-w) * 2.8 + 52px);
    margin: 0;
    padding: 0;
    list-style: none;
    animation: appear var(--travel) var(--ease);
  }
  li {
    display: grid;
    justify-items: center;
    gap: 3px;
  }
  .label {
    display: flex;
    gap: var(--space-1);
    font-size: clamp(0.75rem, 2cqh, 1rem);
    line-height: 1.3;
  }
  .name {
    max-width: 4.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  s {
    color: var(--muted);
  }
  .flipped b {
    color: var(--accent-text);
  }
  @container board (min-width: 900px) {
    ul {
      min-height: calc(var(--card-w) * 1.4 + 26px);
    }
    .name {
      max-width: 8em;
    }
  }
  @keyframes appear {
    from {
      translate: 24px 0;
    }
  }
</style>
