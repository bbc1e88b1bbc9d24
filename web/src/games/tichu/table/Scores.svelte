<!-- @component The score sheet: a round itemised, the other rounds a tap away, and at the end the winners. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Confetti from '../../../ui/table/Confetti.svelte';
  import TimeBar from '../../../ui/table/TimeBar.svelte';
  import { changedOptions } from '../../../lib/declaration';
  import { TABLE_OPTION_WORDS } from '../../../lib/option-words';
  import { listOf, t } from '../../../lib/words.svelte';
  import { DECLARATION } from '../declaration';
  import Itemised from './Itemised.svelte';
  import type { Seating } from './seating';
  import { minus, sentence, signed } from './sentences';

  interface Props {
    table: Seating;
    finale?: Snippet;
    afterRound?: Snippet<[number]>;
    onclose: () => void;
  }

  let { table, finale, afterRound, onclose }: Props = $props();

  const { rounds, winners, totals, target, fixed_rounds: fixedRounds } = $derived(table.view);
  const played = $derived(rounds.length);
  /** The round that is itemised: the latest, until the player picks another. */
  let round = $derived(played);
  const drawn = $derived(winners.length === 4);
  const won = $derived(!drawn && winners.includes(table.near) && table.hasPlayed);
  const houseRules = $derived(
    changedOptions(DECLARATION, { ...table.view })
      .filter((option) => option.advanced)
      .map((option) =>
        TABLE_OPTION_WORDS.summary(option, table.view[option.name as keyof typeof table.view]),
      ),
  );
  const winnerNames = $derived(listOf(winners.map((seat) => table.nameIn(seat))));
  const title = $derived.by(() => {
    if (drawn) return t('tichu-draw');
    if (!winners.length && table.ended) return t('tichu-score-final');
    if (!winners.length && fixedRounds) return t('tichu-score-rounds', { played, rounds: fixedRounds });
    if (!winners.length) return t('tichu-score-title', { target });
    if (!table.hasPlayed) return t('tichu-match-over');
    return t(won ? 'tichu-we-won' : 'tichu-they-won');
  });

  // After the sheet has opened, which is when it gets its size.
  const intoView = (button: Element) => void tick().then(() => button.scrollIntoView({ block: 'nearest' }));
</script>

<Sheet {title} {onclose}>
  <div class={['scores', { beside: winners.length || rounds.length > 1 }]}>
    {#if winners.length}
      <div class="winners felt" data-testid="final">
        {#if won}<Confetti />{/if}
        <span class="cup"><Icon name="trophy" size={34} /></span>
        <b class="numeric">{minus(totals[table.teams[0]])} : {minus(totals[table.teams[1]])}</b>
        {#if !drawn}<span>{sentence('tichu-winners', { names: winnerNames })}</span>{/if}
      </div>
    {/if}
    {#if rounds.length > 1}
      <div class="rounds" role="group" aria-label={t('tichu-rounds')}>
        {#each rounds as { points }, index (index)}
          <Button
            aria-pressed={round === index + 1}
            onclick={() => (round = index + 1)}
            {@attach index + 1 === played && intoView}
          >
            <span class="numeric">
              <small>{t('tichu-round', { round: index + 1 })}</small>
              {signed(points[table.teams[0]])} : {signed(points[table.teams[1]])}
            </span>
          </Button>
        {/each}
      </div>
    {/if}
    {#if round}
      <div class="itemised"><Itemised {table} {round} /></div>
      {@render afterRound?.(round)}
    {:else}
      <p class="muted">{t('tichu-no-rounds')}</p>
    {/if}
  </div>
  {#if houseRules.length}<small class="muted" data-testid="table-rules">{houseRules.join(' · ')}</small>{/if}
  {#snippet footer()}
    {#if table.ended && finale}
      {@render finale()}
    {:else}
      <Button variant="primary" data-testid="continue" onclick={onclose}>
        {t(table.ended ? 'ui-close' : 'tichu-continue')}
        {#if table.myTurn && table.driver.countdown}<TimeBar countdown={table.driver.countdown} />{/if}
      </Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .scores {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .winners {
    position: relative;
    display: grid;
    justify-items: center;
    padding: var(--space-3);
    border-radius: var(--radius);
    text-align: center;
  }
  .cup {
    display: grid;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 32px rgb(244 189 79 / 0.6);
    animation: raise 600ms var(--ease);
  }
  .winners b {
    font-size: var(--text-xxl);
    font-weight: 900;
    line-height: 1.3;
  }
  .rounds {
    display: flex;
    gap: 6px;
    overflow-x: auto;
    font-size: var(--text-xs);
  }
  .rounds > :global(.button) {
    flex: 1 0 92px;
    padding-inline: var(--space-1);
    outline-offset: -3px;
  }
  small {
    display: block;
    font-size: inherit;
    font-weight: 400;
  }
  @media (max-height: 760px) {
    .scores {
      gap: var(--space-2);
    }
    .winners {
      grid-template-columns: auto auto;
      place-content: center;
      column-gap: var(--space-3);
      padding-block: var(--space-2);
      font-size: var(--text-s);
    }
    .cup {
      grid-row: span 2;
      align-self: center;
      padding: var(--space-2);
    }
    .winners b {
      font-size: var(--text-xl);
    }
  }
  @media (min-width: 600px) and (max-height: 480px) {
    .beside {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      column-gap: var(--space-4);
    }
    .beside .itemised {
      grid-area: 1 / 2 / span 3;
    }
  }
  @keyframes raise {
    from {
      transform: scale(0.2) rotate(-30deg);
    }
  }
</style>
