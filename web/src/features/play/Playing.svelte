<!-- @component A game's screen, with what a live table adds: phrases, the players, notices, the coach and the rematch. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { announce } from '../../lib/announce.svelte';
  import { sidesOf } from '../../lib/declaration';
  import type { TablePart } from '../../lib/game';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { autoPassAlone } from '../../lib/table/pace';
  import { isAttempt, purposeOf } from '../../lib/table/purpose';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import MenuItem from '../../ui/table/MenuItem.svelte';
  import { PositionFinale } from '../analysis';
  import {
    AskWhy,
    CoachFinale,
    everyTurn,
    Hints,
    HintNumbers,
    HintStrip,
    RoundSheet,
    Tracker,
    tracking,
  } from '../coach';
  import { MoveSeat, NoticeStrip, type SeatSheets } from '../lobby';
  import { importResults } from '../progress';
  import { DealFinale } from '../sets';
  import Finale from './Finale.svelte';
  import { seatNotices } from './notices';
  import PaceMenu from './PaceMenu.svelte';
  import Phrases from './Phrases.svelte';
  import Players from './Players.svelte';
  import TakeBack from './TakeBack.svelte';

  interface Props {
    live: LiveTable;
    part: TablePart;
    sheets: SeatSheets;
    ongiveup: () => void;
  }

  let { live, part, sheets, ongiveup }: Props = $props();

  let sheet = $state<'phrases' | 'players' | 'move'>();
  const close = () => (sheet = undefined);

  const spec = $derived(gameSpec(live.table.game));
  const seated = $derived(live.seat !== null);
  const isPlaying = $derived(seated && live.table.stage === 'playing');
  const hasCompany = $derived(live.table.seats.filter(({ kind }) => kind === 'person').length > 1);
  const notices = $derived(seatNotices(live, sheets));

  const hints = new Hints(untrack(() => live));
  const tracked = $derived(hints.allowed && tracking.value);
  const purpose = $derived(purposeOf(live.table));
  const bots = $derived(live.players.flatMap(({ bot }, seat) => (bot && seated ? seat : [])));
  const mySide = $derived(sidesOf(spec, live.players.length).find((side) => side.includes(live.seat ?? 0)));
  const botPartner = $derived(bots.find((seat) => mySide?.includes(seat)));
  let asking = $state.raw<{ round: number; bots: number[] }>();
  let reviewing = $state<number>();

  $effect(() => {
    const { heard } = live;
    if (heard) untrack(() => announce(heard));
  });

  // Whichever page opened the table, it passes for the player if this browser wants that.
  const passesMatter = $derived(!!live.alone && spec.hasPasses && live.table.stage === 'playing');
  $effect(() => {
    if (!passesMatter) return;
    const wanted = autoPassAlone.value;
    untrack(() => {
      if (live.table.settings.auto_pass !== wanted) live.request({ type: 'pace', auto_pass: wanted });
    });
  });

  // Each round goes into the player's progress as it is scored. What fails here, the progress page makes up for.
  const standing = $derived(
    seated && live.table.rounds && `${live.table.rounds} ${live.ended} ${!!live.takenBack}`,
  );
  $effect(() => {
    if (!standing) return;
    const table = untrack(() => ({ ...live.table, practice: live.takenBack > 0 }));
    importResults()
      .then(({ keepPlayed }) => keepPlayed(table))
      .catch(() => {});
  });

  onMount(() => {
    const { settings, stage } = live.table;
    if (settings.hints && hasCompany && stage === 'playing') toast(t('coach-hints-on'));
  });
</script>

{#snippet guide()}
  {#if tracked}<Tracker
      unseen={part.unseen(live.frame.view)}
      Card={spec.cards.Card}
      names={live.players.map(({ name }) => name)}
    />{/if}
  {#each notices as notice (notice.action?.label)}<NoticeStrip {notice} />{/each}
  {#if hints.shown && !notices.length}
    <HintStrip {hints} names={live.players.map(({ name }) => name)} />
  {/if}
{/snippet}

<part.Screen
  driver={live}
  guide={notices.length || tracked || hints.shown ? guide : undefined}
  pointed={hints.pointed}
  ongiveup={isPlaying ? ongiveup : undefined}
>
  {#snippet tools()}
    {#if live.alone && !live.ended && !isAttempt(live.table)}<TakeBack {live} />{/if}
    {#if hints.allowed}
      <Button
        variant="ghost"
        class="bulb"
        icon="hint"
        label={t('coach-hint')}
        aria-pressed={hints.shown}
        data-testid="ask-hint"
        onclick={() => hints.toggle()}
      />
    {/if}
    {#if seated && hasCompany}
      <Button
        variant="ghost"
        icon="chat"
        label={t('table-say')}
        data-testid="say"
        onclick={() => (sheet = 'phrases')}
      />
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}
    {const open = (next: typeof sheet) => {
      closeMenu();
      sheet = next;
    }}
    {#if hints.allowed}
      <Switch icon="hint" label={t('coach-hints-always')} bind:checked={everyTurn.value} />
      <Switch icon="eye" label={t('coach-tracker')} bind:checked={tracking.value} />
    {:else if !spec.hasRounds && live.ended && bots.length}
      <MenuItem icon="bot" data-testid="ask-why" onclick={() => (asking = { round: 1, bots })}>
        {t('coach-ask-bots')}
      </MenuItem>
    {/if}
    <MenuItem icon="people" data-testid="players" onclick={() => open('players')}>
      {t('table-players')}
    </MenuItem>
    {#if isPlaying && !live.inBrowser && !isAttempt(live.table)}
      <MenuItem icon="qr" data-testid="move-seat" onclick={() => open('move')}>
        {t('table-move-seat')}
      </MenuItem>
    {/if}
  {/snippet}
  {#snippet settings()}
    {#if live.isHost && !live.ended}<PaceMenu {live} />{/if}
  {/snippet}
  {#snippet afterRound(round)}
    <div class="after-round">
      {#if seated && !live.ended}
        <Button icon="chart" data-testid="review-round" onclick={() => (reviewing = round)}>
          {t('coach-review')}
        </Button>
      {/if}
      {#if botPartner !== undefined}
        <Button icon="chat" data-testid="ask-why" onclick={() => (asking = { round, bots: [botPartner] })}>
          {t('coach-ask-partner', { name: live.players[botPartner].name })}
        </Button>
      {/if}
    </div>
  {/snippet}
  {#snippet finale()}
    {#if purpose?.kind === 'deal' && live.seat !== null}
      <DealFinale table={live.table.id} {purpose} seat={live.seat} />
    {:else if purpose?.kind === 'position' && live.seat !== null}
      <PositionFinale table={live.table.id} game={spec.name} asked={purpose.asked} />
    {:else if purpose?.kind === 'retry' && live.seat !== null}
      <CoachFinale {live} {purpose} seat={live.seat} />
    {:else}
      <Finale {live} />
    {/if}
  {/snippet}
</part.Screen>

{#if sheet === 'phrases'}
  <Phrases {live} onclose={close} />
{:else if sheet === 'players'}
  <Players {live} onclose={close} />
{:else if sheet === 'move' && seated}
  <MoveSeat {live} onclose={close} />
{/if}
<HintNumbers {hints} names={live.players.map(({ name }) => name)} />
{#if asking}<AskWhy {live} {...asking} onclose={() => (asking = undefined)} />{/if}
{#if reviewing && live.seat !== null}
  <RoundSheet {live} round={reviewing} seat={live.seat} onclose={() => (reviewing = undefined)} />
{/if}

<style>
  .after-round {
    display: flex;
    gap: var(--space-2);
    font-size: var(--text-s);
  }
  .after-round:not(:has(*)) {
    display: none;
  }
  .after-round > :global(.button) {
    flex: auto;
    padding-inline: var(--space-2);
  }
  /* Lit, it would touch the screen's edge and the menu. */
  :global(.bar > .button.bulb[aria-pressed]) {
    border: 5px solid transparent;
    border-radius: 50%;
    background-clip: padding-box;
  }
</style>
