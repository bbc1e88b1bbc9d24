<!-- @component The table just before each of a seat's moves. Only that seat's cards show, so a second try is fair. -->
<script lang="ts">
  import { address, go } from '../../lib/router.svelte';
  import type { Driver, TableScreen } from '../../lib/table/driver';
  import { seatName } from '../../lib/table/names';
  import type { Position, Reviewable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Cards from './Cards.svelte';
  import MoveStepper from './MoveStepper.svelte';
  import { spoken } from './phrases';
  import { boardPath, retrier, positionPath, reviewPath, type SeatRound } from './requests';

  interface Props {
    part: SeatRound;
    of: Reviewable;
    positions: Position[];
    Screen: TableScreen;
  }

  let { part, of, positions, Screen }: Props = $props();

  const playFrom = retrier();
  const seqs = $derived(positions.map(({ decision }) => decision.seq));
  const index = $derived(Math.max(0, seqs.indexOf(Number(address.query('seq')))));
  const { view, decision, by_bot } = $derived(positions[index]);
  const played = $derived(decision.played);
  const names = $derived(of.seats.map(seatName));
  const back = $derived(`#${reviewPath(part)}`);
  const driver: Driver = $derived({
    frame: { view, choices: null, events: [] },
    players: of.seats.map(({ kind, name }, seat) => ({
      name: names[seat],
      bot: kind === 'bot',
      unnamed: !name,
    })),
    act: async () => ({ code: 'game_over' }),
  });

  function step(by: number) {
    if (index + by in seqs) go(positionPath(part, seqs[index + by]), { replace: true });
  }
</script>

<svelte:window onkeydown={({ key }) => key.startsWith('Arrow') && step(/Left|Up/.test(key) ? -1 : 1)} />

<Screen {driver} pointed={{ cards: played.cards }} showResults={false} {back}>
  {#snippet tools()}
    <Button
      variant="ghost"
      icon="list"
      label={t('board-title')}
      href="#{boardPath({ ...part, seq: decision.seq })}"
      data-testid="analyse"
    />
    <Button variant="ghost" icon="chart" label={t('coach-back-to-review')} href={back} data-testid="review" />
  {/snippet}
  {#snippet guide()}
    <div class="stepper paper">
      <MoveStepper {index} count={seqs.length} onstep={step}>
        {#snippet children(which)}
          <p role="status" data-testid="position">
            <small class="muted numeric">
              {which}
              {#if by_bot}({t('table-by-bot')}){/if}
            </small>
            {#if played.to.length}
              <Cards cards={played.cards} captions={played.to.map((seat) => names[seat])} />
            {:else}
              <b>{spoken(played.name, names)}</b>
            {/if}
          </p>
        {/snippet}
      </MoveStepper>
      {#if of.may_play_again ?? true}<Button
          variant="primary"
          data-testid="play-from-here"
          onclick={() => playFrom(part, decision.seq)}
        >
          {t('coach-play-from-here')}
        </Button>{/if}
    </div>
  {/snippet}
</Screen>

<style>
  .stepper {
    display: flex;
    align-items: center;
    max-width: 34rem;
    min-height: 66px;
    margin: 0 auto var(--space-1);
    padding-right: 6px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .stepper > :global(.primary) {
    flex: none;
    width: 5.25rem;
    padding-inline: var(--space-1);
    font-size: 0.8125rem;
  }
  p {
    --card-w: 22px;
    display: grid;
    flex: 1;
    justify-items: center;
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: center;
  }
  @media (max-height: 480px) {
    .stepper {
      min-height: 48px;
    }
    p {
      grid-auto-flow: column;
      align-items: center;
    }
  }
</style>
