<!-- @component The score sheet: a round itemised, the other rounds a tap away, and at the end the winners. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Confetti from '../../../ui/table/Confetti.svelte';
  import TimeBar from '../../../ui/table/TimeBar.svelte';
  import { listOf, t } from '../../../lib/words.svelte';
  import Itemised from './Itemised.svelte';
  import type { Seating } from './seating';
  import { minus, signed } from './sentences';

  interface Props {
    table: Seating;
    finale?: Snippet;
    afterRound?: Snippet<[number]>;
    onclose: () => void;
  }

  let { table, finale, afterRound, onclose }: Props = $props();

  const { rounds, winners, totals, target } = $derived(table.view);
  const played = $derived(rounds.length);
  /** The round that is itemised: the latest, until the player picks another. */
  let round = $derived(played);
  const won = $derived(winners.includes(table.near));
  const winnerNames = $derived(listOf(winners.map((seat) => table.player(seat).name)));
  const title = $derived.by(() => {
    if (!winners.length) return t('tichu-score-title', { target });
    if (!table.choices) return t('tichu-match-over');
    return t(won ? 'tichu-we-won' : 'tichu-they-won');
  });
</script>

<Sheet {title} {onclose}>
  {#if winners.length}
    <div class="winners felt" data-testid="final">
      {#if won}<Confetti />{/if}
      <span class="cup"><Icon name="trophy" size={34} /></span>
      <b class="numeric">{minus(totals[table.teams[0]])} : {minus(totals[table.teams[1]])}</b>
      <span>{t('tichu-winners', { names: winnerNames })}</span>
    </div>
  {/if}
  {#if round}
    <Itemised {table} {round} />
    {@render afterRound?.(round)}
  {:else}
    <p class="muted">{t('tichu-no-rounds')}</p>
  {/if}
  {#if rounds.length > 1}
    <div class="rounds" role="group" aria-label={t('tichu-rounds')}>
      {#each rounds as { points }, index (index)}
        <Button aria-pressed={round === index + 1} onclick={() => (round = index + 1)}>
          <span class="numeric">
            <small>{t('tichu-round', { round: index + 1 })}</small>
            {signed(points[table.teams[0]])} : {signed(points[table.teams[1]])}
          </span>
        </Button>
      {/each}
    </div>
  {/if}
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: 6px;
    font-size: var(--text-xs);
  }
  .rounds > :global(.button) {
    padding-inline: var(--space-1);
  }
  small {
    display: block;
    font-size: inherit;
    font-weight: 400;
  }
  @media (max-height: 480px) {
    .winners {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: var(--space-4);
      padding-block: var(--space-2);
    }
  }
  @keyframes raise {
    from {
      transform: scale(0.2) rotate(-30deg);
    }
  }
</style>
