<!-- @component Where everything lies: upright phone, phone on its side, and a wide screen with the log beside it. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import TimeBar from '../../../ui/table/TimeBar.svelte';
  import type { Arrangement } from '../../../lib/table/arrangement.svelte';
  import { t } from '../../../lib/words.svelte';
  import Actions from './Actions.svelte';
  import type { Ahead } from './ahead.svelte';
  import CallSpot from './CallSpot.svelte';
  import type { Draft } from './draft.svelte';
  import Exchange from './Exchange.svelte';
  import Gift from './Gift.svelte';
  import GrandOffer from './GrandOffer.svelte';
  import Hand from './Hand.svelte';
  import RoundLog from './RoundLog.svelte';
  import Seat from './Seat.svelte';
  import { PLACES, type Seating } from './seating';
  import Shortcuts from './Shortcuts.svelte';
  import Trick from './Trick.svelte';
  import { verdict } from './verdict';
  import Wish from './Wish.svelte';

  interface Props {
    table: Seating;
    draft: Draft;
    ahead: Ahead;
    hand: Arrangement;
    onscore: () => void;
    onlog: () => void;
  }

  let { table, draft, ahead, hand, onscore, onlog }: Props = $props();

  const ROOM_FOR_LOG = { width: 1100, height: 480 };
  const ROOM_FOR_BACKS = { width: 640, height: 600 };
  // Unlike `clientWidth`, this does not lay the table out while it is being built.
  let room = $state<DOMRectReadOnly>();
  const has = ({ width, height }: typeof ROOM_FOR_LOG) =>
    !!room && room.width >= width && room.height >= height;

  const view = $derived(table.view);
  const isExample = $derived(table.driver.isExample);
  const seated = $derived(view.seat !== null);
  const line = $derived(verdict(table, draft, ahead));
  const countdown = $derived(table.myTurn || view.phase === 'collect' ? table.driver.countdown : undefined);
  const logged = $derived(!isExample && has(ROOM_FOR_LOG));
</script>

<div class={['room', { logged }]} bind:contentRect={room}>
  <div class="layout" data-testid="tichu-table" data-phase={view.phase} data-turn={table.myTurn}>
    {#each PLACES as place (place)}
      <div class={place}><Seat {table} {place} showsBacks={has(ROOM_FOR_BACKS)} /></div>
    {/each}
    <div class="stage" data-anchor="stage">
      {#if view.phase === 'grand'}
        <GrandOffer round={view.rounds.length + 1} />
      {:else if view.phase === 'exchange' && seated}
        <Exchange {table} {draft} />
      {:else if view.phase === 'gift' && table.myTurn}
        <Gift {table} {draft} />
      {:else}
        <Trick {table} {onlog} />
      {/if}
    </div>
    <div class="say">
      {#if seated}<CallSpot {table} {draft} />{/if}
      <p class={['verdict', line.tone, { silent: !line.text }]}>
        <span data-testid="verdict" aria-live={draft.refusal || draft.preview ? 'polite' : 'off'}>
          {line.text}
        </span>
        {#if countdown}<TimeBar {countdown} />{/if}
      </p>
      {#if isExample}<Wish rank={view.wish} />{/if}
    </div>
    {#if table.choices && view.phase !== 'grand' && view.phase !== 'exchange'}<div class="shortcuts">
        <Shortcuts {table} {draft} {hand} />
      </div>{/if}
    <div class="cards">
      {#if seated}<Hand {table} {draft} {hand} />{:else}<div class="near">
          <Seat {table} place="near" showsBacks={has(ROOM_FOR_BACKS)} />
        </div>{/if}
    </div>
    {#if table.ended}
      <div class="buttons">
        <Button variant="primary" wide data-testid="result" onclick={onscore}>
          {t('table-show-result')}
        </Button>
      </div>
    {:else if table.choices}
      <div class="buttons"><Actions {table} {draft} {ahead} choices={table.choices} /></div>
    {/if}
  </div>
  {#if logged}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section class="stack" aria-label={t('tichu-log')} tabindex="0">
      <h2>{t('tichu-log')}</h2>
      <RoundLog {table} />
    </section>
  {/if}
</div>

<style>
  .room {
    --felt-w: 100cqw;
    display: flex;
    height: 100%;
  }
  .logged {
    --felt-w: calc(100cqw - 316px);
  }
  .layout {
    --action-h: clamp(44px, 7.4cqh, 56px);
    --action-text: 1.0625rem;
    display: grid;
    flex: 1;
    grid-template:
      'left across right' auto
      'stage stage stage' minmax(0, 1fr)
      'shortcuts shortcuts shortcuts' auto
      'say say say' auto
      'cards cards cards' auto
      'buttons buttons buttons' auto / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
    min-width: 0;
    padding: 6px var(--space-2) var(--space-2);
  }
  .left {
    grid-area: left;
  }
  .across {
    grid-area: across;
  }
  .right {
    grid-area: right;
  }
  .left,
  .right {
    padding-top: clamp(0px, 24cqh - 124px, 64px);
  }
  .near {
    padding-top: var(--space-2);
  }
  .stage {
    grid-area: stage;
    container: stage / size;
  }
  .say {
    display: flex;
    grid-area: say;
    align-items: end;
    gap: 6px;
  }
  .shortcuts {
    grid-area: shortcuts;
  }
  .cards {
    grid-area: cards;
    padding-top: 2px;
  }
  .buttons {
    grid-area: buttons;
    padding-top: var(--space-2);
  }
  .verdict {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--target);
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--verdict-text, var(--text-s));
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  .silent {
    background: none;
  }
  .turn {
    color: var(--accent-text);
    font-weight: 700;
  }
  .good {
    color: var(--good);
    font-weight: 700;
  }
  .bad {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  section {
    flex: none;
    width: 300px;
    margin: var(--space-2) var(--space-4) var(--space-4) 0;
    padding: var(--space-4);
    overflow-y: auto;
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  h2 {
    font-size: var(--text-m);
  }

  @container board (max-width: 639px) and (max-height: 470px) {
    .shortcuts {
      display: none;
    }
  }

  @container board (min-width: 640px) and (max-height: 599px) {
    .layout {
      --action-text: var(--text-m);
      grid-template:
        'left across across right' auto
        'left stage stage right' minmax(0, 1fr)
        '. stage stage shortcuts' auto
        'say say buttons buttons' auto
        'cards cards cards cards' auto / 31% 1fr 6% 31%;
      padding-block: 0 6px;
    }
    .left,
    .right {
      align-self: center;
      padding-top: 0;
    }
    .say:not(:has(~ .buttons)) {
      grid-column: 1 / -1;
    }
    .buttons {
      align-self: end;
      padding: 0 0 0 var(--space-2);
    }
  }

  @container board (min-width: 640px) and (min-height: 600px) {
    .layout {
      --spot-w: 112px;
      --spot-text: var(--text-m);
      --verdict-text: var(--text-m);
      position: relative;
      isolation: isolate;
      grid-template:
        'left across right' auto
        'left stage right' minmax(0, 1fr)
        'shortcuts shortcuts shortcuts' auto
        'say say say' auto
        'cards cards cards' auto
        'buttons buttons buttons' auto / 26% 1fr 26%;
      row-gap: var(--space-1);
      padding: 0 var(--space-2) var(--space-4);
    }
    /* The inlay of the table top. */
    .layout::before {
      content: '';
      z-index: -1;
      grid-area: 1 / 1 / 3 / 4;
      margin: 100px 12% var(--space-3);
      border: 2px solid rgb(244 189 79 / 0.16);
      border-radius: 999px;
      background: rgb(255 255 255 / 0.03);
    }
    .left,
    .right {
      align-self: center;
      padding-top: var(--space-4);
    }
    .say,
    .shortcuts,
    .buttons {
      justify-self: center;
      width: min(100%, 620px);
    }
  }
</style>
