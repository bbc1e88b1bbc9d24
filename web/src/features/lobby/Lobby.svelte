<!-- @component A table before its start: the invitation, the seats, and the host's controls. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { playerName } from '../../lib/identity';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { wakeSound } from '../../lib/table/sound';
  import { stayAwake } from '../../lib/table/stay-awake';
  import { listOf, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Switch from '../../ui/Switch.svelte';
  import BottomBar from './BottomBar.svelte';
  import Invitation from './Invitation.svelte';
  import MoveSeat from './MoveSeat.svelte';
  import NameField from './NameField.svelte';
  import NoticeStrip from './NoticeStrip.svelte';
  import RemoveSheet from './RemoveSheet.svelte';
  import { questionNotice, visitorNotice, type SeatSheets } from './seat-notice';
  import Seats from './Seats.svelte';
  import SeatSheet from './SeatSheet.svelte';
  import { setupOf, summary } from './setup';
  import SetupSheet from './SetupSheet.svelte';
  import Start from './Start.svelte';
  import WhoAreYou from './WhoAreYou.svelte';

  let { live, sheets }: { live: LiveTable; sheets: SeatSheets } = $props();

  /** A number is the seat whose sheet is open. */
  let sheet = $state<number | 'setup' | 'move'>();
  let removing = $state<number>();
  const close = () => (sheet = undefined);

  const { id, game, code, seats, host, spectators, listed, club } = $derived(live.table);
  const people = $derived(live.players.filter((_, seat) => seats[seat].kind === 'person'));
  const full = $derived(people.length === seats.length);

  const removed = $derived(live.former?.why === 'removed');
  const maySit = $derived(live.seat === null && !full && !removed);
  const notice = $derived(
    live.seat === null ? visitorNotice(live, sheets, false) : questionNotice(live, sheets),
  );

  function offers(seat: number): boolean {
    return seat < seats.length && (live.isHost || seat === live.seat || seats[seat].kind !== 'person');
  }

  function sit(seat: number | null) {
    const name = live.seat === null ? playerName.value : seats[live.seat].name;
    live.send({ type: 'sit', seat, name });
    close();
  }

  function tap(seat: number) {
    const isKept = club && seats[seat].kind === 'empty';
    if (!isKept && (live.isHost || seat === live.seat)) sheet = seat;
    else if (removed) sheets.ask();
    else sit(seat);
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    sit(null);
  }

  // A sheet closes when its seat is gone, or when the player may no longer use it.
  $effect(() => {
    const seatSheet = typeof sheet === 'number' && (live.isHost || sheet === live.seat) && offers(sheet);
    if (!seatSheet && !(sheet === 'setup' && live.isHost) && !(sheet === 'move' && live.seat !== null))
      close();
  });
  $effect(stayAwake);
</script>

<svelte:window onclickcapture={wakeSound} />

<Page
  title={club
    ? t('table-at-club', { club: club.name, number: club.number })
    : t('lobby-title', { game: t(`ui-${game}`) })}
  wide
>
  <NoticeStrip {notice} />
  <div class={['lobby', { hosting: live.isHost && !club }]} data-testid="lobby">
    <div class="side">
      <Invitation {id} {game} {code} />
    </div>
    <div class="centre">
      {#if maySit && club}
        <WhoAreYou {live} onsit={sit} />
      {:else if maySit}
        <form class="panel" onsubmit={join}>
          <NameField bind:value={playerName.value} />
          <Button type="submit" variant="primary" data-testid="sit">{t('lobby-sit')}</Button>
          <p class="muted">{t('lobby-or-watch')}</p>
        </form>
      {/if}
      <Seats {live} {offers} ontap={tap}>
        {#if live.isHost && !club}
          <div class="tools">
            <Button icon="shuffle" data-testid="shuffle" onclick={() => live.send({ type: 'shuffle' })}>
              {t('lobby-shuffle')}
            </Button>
            <Button icon="edit" data-testid="setup" onclick={() => (sheet = 'setup')}>
              {t('lobby-settings')}
            </Button>
          </div>
        {/if}
      </Seats>
      <p class="muted hint">
        {gameSpec(game).teams ? t('lobby-partners') : ''}
        {club
          ? t('table-counts-for-club', { club: club.name })
          : t(live.isHost ? 'lobby-hint-host' : full ? 'lobby-hint-full' : 'lobby-hint-guest')}
      </p>
      <ul data-testid="summary">
        {#each summary(game, setupOf(live.table)) as fact (fact)}<li>{fact}</li>{/each}
        {#if listed && !live.isHost}<li>{t('lobby-listed')}</li>{/if}
        {#if spectators}<li data-testid="spectators">{t('lobby-watching', { count: spectators })}</li>{/if}
      </ul>
      {#if live.isHost && !club}
        <Switch
          label={t('lobby-list')}
          detail={t('lobby-list-detail')}
          bind:checked={() => listed, (on) => live.send({ type: 'list', listed: on })}
        />
      {/if}
    </div>
    <BottomBar>
      {#if club && !full}
        {const missing = $derived(seats.flatMap(({ kind, name }) => (kind === 'empty' ? name : [])))}
        <p class="waiting" role="status" data-testid="waiting">
          {t('lobby-waiting-for', { names: listOf(missing) })}
        </p>
      {:else if live.isHost}
        <Start {live} />
      {:else}
        <p class="waiting" role="status" data-testid="waiting">
          {host === null ? t('lobby-no-host') : t('lobby-waiting', { name: live.players[host].name })}
          {#if live.seat === null && full}<small class="muted">{t('lobby-full')}</small>
          {:else if host !== null && !seats[host].online}<small class="muted">
              {t('lobby-host-away')}
            </small>{/if}
        </p>
      {/if}
    </BottomBar>
  </div>
  <p class="sr-only" role="status">{t('lobby-present', { names: listOf(people.map(({ name }) => name)) })}</p>
</Page>

{#if sheet === 'setup'}
  <SetupSheet {live} onclose={close} />
{:else if sheet === 'move'}
  <MoveSeat {live} onclose={close} />
{:else if sheet !== undefined && offers(sheet)}
  {const seat = $derived(sheet)}
  <SeatSheet
    {live}
    {seat}
    onsit={() => sit(seat)}
    onmove={() => (sheet = 'move')}
    onremove={() => {
      removing = seat;
      close();
    }}
    onclose={close}
  />
{/if}
{#if removing !== undefined}<RemoveSheet {live} seat={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  .lobby,
  .centre {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  .lobby {
    flex: 1;
  }
  /* A guest has already found the table, so their seat comes before the invitation. */
  .lobby:not(.hosting) .centre {
    order: -1;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
    padding: var(--space-3);
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  form p,
  .hint {
    grid-column: 1 / -1;
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .hint {
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: 99px;
    font-size: 0.8125rem;
  }
  .tools {
    position: absolute;
    inset: auto 6px 6px;
    display: flex;
    justify-content: space-between;
    font-size: 0.8125rem;
    pointer-events: none;
  }
  .tools > :global(.button.button) {
    gap: var(--space-1);
    padding-inline: 10px;
    border-radius: 17px;
    pointer-events: auto;
  }
  .waiting {
    display: grid;
    align-content: center;
    min-height: var(--target);
    font-weight: 700;
    line-height: 1.3;
  }
  small {
    font-weight: 400;
  }
  @media (min-width: 800px) {
    .lobby {
      display: grid;
      grid-template: 'centre side' auto 'centre .' 1fr / minmax(0, 1fr) 21rem;
      flex: none;
      align-items: start;
      gap: var(--space-4) var(--space-5);
      padding-top: var(--space-5);
    }
    .centre {
      grid-area: centre;
    }
    .tools {
      inset: auto var(--space-4) var(--space-4);
      font-size: var(--text-m);
    }
    .side {
      grid-area: side;
    }
  }
</style>
