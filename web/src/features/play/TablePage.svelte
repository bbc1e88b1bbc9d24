<!-- @component A live table: its lobby before the start, and then its game's screen. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { ApiError } from '../../lib/api';
  import { inOwnTask } from '../../lib/lazy';
  import { network } from '../../lib/network.svelte';
  import { address, go } from '../../lib/router.svelte';
  import { carryAlong } from '../../lib/share';
  import { LiveTable } from '../../lib/table/live.svelte';
  import { isAttempt } from '../../lib/table/purpose';
  import { toast } from '../../lib/toast.svelte';
  import { loadWords, refusalText, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { AnswerSheet, AskSheet, importLobby, type SeatSheets } from '../lobby';
  import GiveUpSheet from './GiveUpSheet.svelte';
  import { news } from './news';
  import Playing from './Playing.svelte';

  let { id }: { id: string } = $props();

  const live = new LiveTable(untrack(() => id));
  onDestroy(() => live.close());

  const game = $derived(live.ready ? live.table.game : undefined);
  const inLobby = $derived(live.ready && live.table.stage === 'lobby');
  // The game's screen loads while the lobby fills, so that the start needs no download.
  const loading = $derived(game && gameSpec(game).table.load().then(inOwnTask));

  let sheet = $state.raw<'ask' | 'give-up' | { visitor: string }>();
  const close = () => (sheet = undefined);
  const sheets: SeatSheets = { ask: () => (sheet = 'ask'), answer: (visitor) => (sheet = { visitor }) };

  async function loadLobby() {
    const [lobby] = await Promise.all([importLobby(), loadWords('options')]);
    return lobby.default;
  }

  async function pathWithTicket() {
    const reply = await live.request({ type: 'ticket' });
    if (reply.type === 'refused') throw new ApiError(reply.refusal.code, reply.refusal.params);
    return `/t/${id}?ticket=${reply.ticket}`;
  }

  const hasSeatToMove = $derived(
    live.ready && live.seat !== null && !live.ended && !live.inBrowser && !isAttempt(live.table),
  );
  $effect(() => {
    if (hasSeatToMove) return carryAlong({ what: 'seat', path: pathWithTicket });
  });

  // An address may carry an errand, which is done once.
  $effect(() => {
    const [ticket, keep, giveUp] = ['ticket', 'keep', 'give-up'].map(address.query);
    if (!ticket && !keep && !giveUp) return;
    go(`/t/${id}`, { replace: true });
    if (giveUp) sheet = 'give-up';
    else untrack(() => live.send(ticket ? { type: 'claim', ticket } : { type: 'back' }));
  });
  let last: typeof live.frame | undefined;
  $effect(() => {
    if (!live.ready) return;
    const told = last ? news(last, live.frame) : [];
    if (last && last.seat !== live.seat) close();
    last = live.frame;
    if (told.length) untrack(() => toast(told.join(' ')));
  });
  $effect(() => {
    if (live.lost && !live.turnedAway) return network.showLost();
  });
</script>

{#snippet waiting()}
  <main class="waiting felt"><p role="status">{t('ui-loading')}</p></main>
{/snippet}

{#snippet problem(text: string)}
  <Page title={t('table-closed')}>
    <p role="alert">{text}</p>
    <Button variant="primary" href="#/">{t('ui-home')}</Button>
    <Button onclick={() => location.reload()}>{t('ui-retry')}</Button>
  </Page>
{/snippet}

{#if live.turnedAway}
  {@render problem(refusalText(live.turnedAway))}
{:else if !loading}
  {@render waiting()}
{:else if inLobby}
  {#await loadLobby()}
    {@render waiting()}
  {:then Lobby}
    <Lobby {live} {sheets} />
  {:catch}
    {@render problem(t('error-offline'))}
  {/await}
{:else}
  {#await loading}
    {@render waiting()}
  {:then part}
    {#key live.seat}<Playing {live} {part} {sheets} ongiveup={() => (sheet = 'give-up')} />{/key}
  {:catch}
    {@render problem(t('error-offline'))}
  {/await}
{/if}

{#if live.ready && !live.ended && !live.turnedAway}
  {#if sheet === 'ask' && live.seat === null}
    <AskSheet {live} onclose={close} />
  {:else if sheet === 'give-up' && live.seat !== null}
    <GiveUpSheet {live} onclose={close} />
  {:else if typeof sheet === 'object'}
    <AnswerSheet {live} visitor={sheet.visitor} onclose={close} />
  {/if}
{/if}

<style>
  .waiting {
    position: fixed;
    inset: 0;
    display: grid;
    place-items: center;
  }
</style>
