<!-- @component A live table: its lobby before the start, and then its game's screen. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { network } from '../../lib/network.svelte';
  import { address, go } from '../../lib/router.svelte';
  import { LiveTable } from '../../lib/table/live.svelte';
  import { loadWords, refusalText, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Playing from './Playing.svelte';

  let { id }: { id: string } = $props();

  const live = new LiveTable(untrack(() => id));
  onDestroy(() => live.close());

  const game = $derived(live.ready ? live.table.game : undefined);
  const inLobby = $derived(live.ready && live.table.stage === 'lobby');
  // The game's screen loads while the lobby fills, so that the start needs no download.
  const loading = $derived(game && gameSpec(game).table.load());

  async function loadLobby() {
    const [lobby] = await Promise.all([import('../lobby/Lobby.svelte'), loadWords('lobby', 'options')]);
    return lobby.default;
  }

  $effect(() => {
    const ticket = address.query('ticket');
    if (!ticket) return;
    go(`/t/${id}`, { replace: true });
    untrack(() => live.send({ type: 'claim', ticket }));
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
    <Lobby {live} />
  {:catch}
    {@render problem(t('error-offline'))}
  {/await}
{:else}
  {#await loading}
    {@render waiting()}
  {:then part}
    <Playing {live} {part} />
  {:catch}
    {@render problem(t('error-offline'))}
  {/await}
{/if}

<style>
  .waiting {
    position: fixed;
    inset: 0;
    display: grid;
    place-items: center;
  }
</style>
