<!--
@component
The Parade table. `pointed.buttons` knows `play`, `keep`, and the areas `line`, `grid` and `pile`;
`pointed.cards` may be in the hand or in the line.
-->
<script lang="ts">
  import type { TableProps } from '../../../lib/table/driver';
  import { Arrangement } from '../../../lib/table/arrangement.svelte';
  import { playedMost, playedName } from '../../../lib/table/lineup';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import MenuItem from '../../../ui/table/MenuItem.svelte';
  import SortMenu from '../../../ui/table/SortMenu.svelte';
  import TableFrame from '../../../ui/table/TableFrame.svelte';
  import { paradeFace } from '../cards/notation';
  import { Choosing } from './choosing.svelte';
  import Collections from './Collections.svelte';
  import { controls } from './controls';
  import Ending from './Ending.svelte';
  import Grid from './Grid.svelte';
  import Hand from './Hand.svelte';
  import Line from './Line.svelte';
  import { noticeOf, sentence } from './notice';
  import Pile from './Pile.svelte';
  import { keepPrompt, playPrompt, turnPrompt, waitingPrompt } from './prompt';
  import PromptBar from './PromptBar.svelte';
  import Reveal from './Reveal.svelte';
  import { Staging } from './staging.svelte';
  import type { ParadeDriver } from './types';

  let { driver, pointed = {}, finale, showResults = true, ...extras }: TableProps<ParadeDriver> = $props();

  const { view, choices, events } = $derived(driver.frame);
  const players = $derived(driver.players);
  const myTurn = $derived(choices !== null && view.seat !== null && view.waiting.includes(view.seat));

  /** The result is that of those who played, who may have left, or left it to a bot. */
  const result = $derived.by(() => {
    const { lineup } = driver;
    if (!lineup) return { view, players };
    return {
      view: view.seat === null || playedMost(lineup, view.seat) ? view : { ...view, seat: null },
      players: players.map((player, seat) => {
        const holder = seat === view.seat && player.unnamed ? t('table-you') : undefined;
        return { ...player, name: playedName(lineup, seat, { holder }) };
      }),
    };
  });

  const choosing = new Choosing(() => driver);
  /** Nobody taps in an example, so it previews the card that it points at. */
  const preview = $derived(
    driver.isExample ? choices?.plays.find(({ card }) => card === pointed.cards?.[0]) : choosing.play,
  );
  const hand = new Arrangement(() => ({ ...driver.frame.view, isLive: driver.isLive }), {
    name: 'parade-sort',
    usual: 'suit',
    other: (card) => paradeFace(card).value,
  });
  const playing = $derived(driver.isLive && !!choices);
  const staging = new Staging(() => driver);
  // A preview shows the present line, so it cuts short the last play's animation.
  const taking = $derived(preview ? undefined : staging.taking);
  const move = $derived(view.phase === 'keep' ? 'keep' : 'play');

  let sheet = $state<'collections' | 'log'>();

  const prompt = $derived.by(() => {
    if (choosing.outbox.waiting)
      return { headline: t('table-not-sent-yet'), detail: choosing.outbox.waiting };
    if (choosing.play) {
      const outcome = playPrompt(view, players, choosing.play);
      return choosing.isAhead ? { ...outcome, detail: t('parade-ahead') } : outcome;
    }
    if (driver.prompt && !choosing.keep) return { headline: driver.prompt, detail: '' };
    if (!myTurn) return waitingPrompt(view, players);
    return view.phase === 'keep' ? keepPrompt(view, choosing.keep) : turnPrompt(view, players);
  });

  const pointsAt = (name: string) => pointed.buttons?.includes(name);
  const plays = () => events.filter((event) => event.kind === 'played');

  function origin(card: string) {
    const play = plays().find((each) => each.card === card);
    if (play) return play.seat === view.seat ? 'hand' : `seat-${play.seat}`;
    return events.some((event) => event.kind === 'dealt') ? 'pile' : undefined;
  }

  function destination(card: string) {
    const owner = view.collections.findIndex((cards) => cards.includes(card));
    return plays().length ? `tally-${owner}-${paradeFace(card).colour}` : undefined;
  }
</script>

<TableFrame
  game="parade"
  frame={driver.frame}
  notice={(event) => noticeOf(event, view, players)}
  {myTurn}
  focusOn="[data-card]"
  bare={driver.isExample}
  controls={playing ? controls(hand, () => (sheet = 'log')) : undefined}
  onclear={() => choosing.clear()}
  {...extras}
>
  {#snippet status()}<Pile {view} pointed={pointsAt('pile')} />{/snippet}
  {#snippet gameMenu()}
    <MenuItem icon="cards" onclick={() => (sheet = 'collections')}>{t('parade-collections')}</MenuItem>
    <MenuItem icon="list" data-testid="log" onclick={() => (sheet = 'log')}>{t('parade-log')}</MenuItem>
  {/snippet}
  {#snippet gameSettings()}<SortMenu {hand} words="parade" />{/snippet}

  <div
    class={['parade', view.phase]}
    style:--players={players.length}
    data-testid="parade"
    data-phase={view.phase}
    data-my-turn={myTurn}
    data-moves={view.log.length}
  >
    <div class={['grid', { pointed: pointsAt('grid') }]}>
      <Grid
        view={taking?.before ?? view}
        {players}
        gained={choosing.gained}
        atFaceValue={driver.untaught?.includes('majorities')}
        scored={staging.reveal}
      />
      <button aria-label={t('parade-collections')} data-testid="grid" onclick={() => (sheet = 'collections')}
      ></button>
    </div>
    {#if view.phase === 'over'}
      <div class="stage">
        {#if staging.reveal === undefined}
          <Ending {...result} {finale} opensItself={showResults} />
        {:else}
          <Reveal {view} {players} step={staging.reveal} onskip={() => (staging.reveal = undefined)} />
        {/if}
      </div>
    {:else}
      <div class={['street', { pointed: pointsAt('line') }]}>
        <Line
          cards={taking ? [...taking.before.line, taking.play.card] : view.line}
          leaving={taking?.play.taken}
          {preview}
          pointed={pointed.cards}
          {origin}
          {destination}
        />
      </div>
      <div class="mine">
        {#if !driver.isExample}
          <PromptBar {prompt} spoken={choosing.cards.length > 0} countdown={driver.countdown}>
            {#if choices}
              <Button
                variant="primary"
                dimmed={!choosing.mayPlayAhead && (!myTurn || !(choosing.play || choosing.keep))}
                pointed={pointsAt(move)}
                data-testid={move}
                onclick={() => choosing.confirm()}
              >
                {t(
                  choosing.isAhead
                    ? 'ui-cancel'
                    : choosing.mayPlayAhead
                      ? 'table-play-next'
                      : `parade-${move}`,
                )}
              </Button>
            {/if}
          </PromptBar>
        {/if}
        {#if view.seat !== null}
          <Hand
            {hand}
            chosen={view.kept.length ? view.kept : choosing.cards}
            settled={view.kept.length > 0 || choosing.keep !== undefined}
            previews={move === 'play'}
            pointed={pointed.cards}
            drawn={events.length > 0}
            ontap={choices && !view.kept.length ? (card) => choosing.tap(card) : undefined}
          />
        {/if}
      </div>
    {/if}
  </div>
</TableFrame>

{#if sheet}
  <Sheet title={t(`parade-${sheet}`)} onclose={() => (sheet = undefined)}>
    {#if sheet === 'collections'}
      <Collections {view} {players} />
    {:else}
      <ol reversed>
        {#each [...view.log].reverse() as event (event)}<li>{sentence(event, view, players)}</li>{/each}
      </ol>
    {/if}
  </Sheet>
{/if}

<style>
  .parade {
    --row: clamp(22px, 30cqh / var(--players), 46px);
    --prompt-h: 56px;
    display: grid;
    grid-template: 'grid' auto 'street' minmax(0, 1fr) 'mine' auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
    padding: 0 var(--space-2) var(--space-2);
  }
  .grid {
    position: relative;
    grid-area: grid;
    align-self: center;
    padding: 0 2px 3px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .grid button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: inherit;
  }
  .street {
    position: relative;
    grid-area: street;
    border-radius: var(--radius);
  }
  .keep .street {
    filter: brightness(0.8) saturate(0.45);
  }
  .stage {
    grid-area: street / street / mine / mine;
  }
  .mine {
    --card-w: clamp(48px, min(17.4cqw, 11.5cqh), 104px);
    display: grid;
    grid-area: mine;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    justify-self: center;
    width: min(100%, 38rem);
  }
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    font-size: var(--text-s);
  }
  li::marker {
    color: var(--muted);
  }
  /* A phone on its side: the line takes the whole width, above the grid and the hand. */
  @media (orientation: landscape) and (max-height: 599px) {
    .parade {
      --row: clamp(20px, 46cqh / var(--players), 44px);
      --prompt-h: 52px;
      grid-template: 'street street' minmax(0, 1fr) 'grid mine' auto / minmax(0, 1fr) minmax(0, 1.1fr);
      gap: 2px var(--space-3);
      padding-bottom: var(--space-1);
    }
    .over {
      grid-template: 'grid mine' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
    }
    .stage {
      grid-area: mine;
    }
    .mine {
      --card-w: clamp(44px, 20cqh, 60px);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .parade {
      --row: clamp(24px, 36cqh / var(--players), 64px);
      --prompt-h: 64px;
      padding: 0 var(--space-5) var(--space-4);
    }
    .grid {
      justify-self: center;
      width: min(100%, 78rem);
      padding: var(--space-1) var(--space-2) var(--space-2);
    }
    .mine {
      gap: var(--space-1);
      font-size: 1.1875rem;
    }
  }
</style>
