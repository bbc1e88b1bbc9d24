<!-- @component The totals, each player's call, and the buttons that end a round. -->
<script lang="ts">
  import { numeral, signed } from '../../../lib/numbers';
  import { announcement, describeRound, roundName, seatName, sideNames } from '../../../lib/pad/describe';
  import type { BoardProps } from '../../../lib/pad/screens';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import CallButton from './CallButton.svelte';
  import DealerChoice from './DealerChoice.svelte';
  import { byHands, handsOf, nextDealer, teamsOf } from './hands';
  import {
    checkCalls,
    doubleWin,
    doubleWinName,
    fixedRoundsOf,
    needsFirst,
    targetOf,
    withCalls,
  } from './scoring';

  let { pad, onenter, onrematch, onplayon }: BoardProps = $props();

  const { match, next } = $derived(pad.reading);
  const { totals, points, winners } = $derived(pad.standing);
  const dealer = $derived(nextDealer(match, next.marks));
  const hands = $derived(byHands(match, dealer));
  const names = $derived(sideNames(hands));
  const target = $derived(targetOf(pad.setup));
  const fixedRounds = $derived(fixedRoundsOf(pad.setup));
  const calls = $derived(handsOf(pad.setup).map((seat) => next.marks[seat] ?? 0));
  const lastRound = $derived(match.rounds.at(-1));

  function enterDoubleWin(team: number) {
    const round = withCalls(doubleWin(team, pad.setup, dealer), next.marks);
    if (needsFirst(round) || checkCalls(round.calls, pad.setup)) onenter(team, round);
    else pad.save(next, round);
  }
</script>

{#snippet score(side: number)}
  <p class="score numeric">
    {#if dealer !== undefined}<span class="player">{seatName(match, side)}</span>{/if}
    <b data-testid="total" style:--digits={Math.max(4, ...totals.map((total) => numeral(total).length))}>
      {numeral(totals[side])}
    </b>
    <span
      class="track"
      style:--done={Math.max(
        0,
        Math.min(1, fixedRounds ? points.length / fixedRounds : totals[side] / target),
      )}
    ></span>
    <small class="muted">
      {lastRound ? t('pad-last', { points: signed(points[points.length - 1][side]) }) : ''}
    </small>
  </p>
{/snippet}

<section class="board felt">
  <h2 class={{ won: winners.length }} data-testid="announcement">
    {#if winners.length}
      <Icon name="trophy" size={24} />{announcement(match)}
    {:else if fixedRounds}
      {t('pad-round-of', { number: points.length + 1, rounds: fixedRounds })}
    {:else if Math.max(...totals) >= target}
      {t('pad-tie-plays-on')}
    {:else}
      {roundName('tichu', points.length + 1)} · {t('pad-option-target-summary', { value: target })}
    {/if}
  </h2>
  {#if dealer !== undefined}
    <div class="three">
      {#each totals.keys() as seat (seat)}{@render score(seat)}{/each}
      {#if !winners.length}<DealerChoice
          table={match}
          {dealer}
          onchange={(seat) => pad.mark('dealer', seat)}
        />{/if}
    </div>
  {/if}
  {#each teamsOf(pad.setup) as seats, team (team)}
    <div class="team" role="group" aria-label={names[team]} style:--side="var(--{team ? 'them' : 'us'})">
      {#if dealer === undefined}{@render score(team)}{/if}
      {#if winners.length}
        {#if dealer === undefined}<p class="names">{names[team]}</p>{/if}
      {:else}
        {#each seats as seat (seat)}
          <CallButton
            name={seatName(hands, seat)}
            {seat}
            {calls}
            setup={pad.setup}
            onchange={(stake) => pad.mark(seat, stake || null)}
          />
        {/each}
        <Button variant="primary" icon="plus" onclick={() => onenter(team)}>{t('pad-points')}</Button>
        <Button onclick={() => enterDoubleWin(team)}>{t(doubleWinName(pad.setup))}</Button>
      {/if}
    </div>
  {/each}
  {#if winners.length}
    <Button onclick={onplayon}>{t(fixedRounds ? 'pad-more-rounds' : 'pad-play-on')}</Button>
    <Button variant="primary" icon="again" onclick={onrematch}>{t('pad-rematch')}</Button>
  {/if}
  <p class="sr-only" role="status">
    {#if lastRound}{roundName('tichu', points.length)}: {describeRound(match, lastRound)}. {announcement(
        match,
      )}{/if}
  </p>
</section>

<style>
  .board {
    --total: 14rem;
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-l);
    box-shadow: var(--shadow);
  }
  h2 {
    display: flex;
    grid-column: span 2;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .won {
    padding-block: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-l);
    font-weight: 800;
  }
  .three {
    --side: var(--us);
    --share: 0.65;
    display: grid;
    grid-column: span 2;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0 var(--space-3);
  }
  .three > :global(div) {
    grid-column: span 3;
    margin-block: var(--space-2);
  }
  .player {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .team {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
  }
  .board :global(.button) {
    padding-inline: var(--space-2);
  }
  .score {
    display: grid;
    text-align: center;
  }
  b {
    color: var(--side);
    font-size: calc(var(--total) * var(--share, 1) / var(--digits));
    font-weight: 900;
    line-height: 1.2;
    letter-spacing: -0.03em;
  }
  small {
    min-height: 1.5em;
    margin-top: 2px;
    font-size: var(--text-xs);
  }
  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--surface);
  }
  .track::after {
    content: '';
    display: block;
    width: calc(100% * var(--done));
    height: 100%;
    background: var(--side);
    transition: width var(--travel) var(--ease);
  }
  .names {
    padding-bottom: var(--space-4);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (min-width: 700px) and (max-height: 500px) {
    .board {
      --total: 11rem;
      padding: var(--space-2);
      box-shadow: none;
    }
    .team {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      font-size: var(--text-s);
    }
    .team > :global(:not(.button)) {
      grid-column: span 2;
    }
    .team :global(.button svg) {
      display: none;
    }
  }
  @media (min-width: 1000px) and (min-height: 700px) {
    .board {
      --total: 22rem;
      --target: 54px;
      gap: 0 var(--space-5);
      padding: var(--space-5);
    }
    .team {
      gap: var(--space-2);
    }
  }
</style>
