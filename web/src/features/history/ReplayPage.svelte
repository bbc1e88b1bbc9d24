<!-- @component The replay of a finished game. `?round=2&seat=1&seq=140` opens it at a moment; each is optional. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { ApiError, explain } from '../../lib/api';
  import { address } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { fetchRound, Replayer } from './replay.svelte';
  import Replaying from './Replaying.svelte';

  let { id }: { id: string } = $props();

  function asked(name: string): number | undefined {
    const given = address.query(name) ?? '';
    return /^\d+$/.test(given) ? Number(given) : undefined;
  }

  async function open() {
    const replay = await fetchRound(encodeURIComponent(id), asked('round'), asked('seat'));
    return {
      replayer: new Replayer(replay, asked('seq')),
      Screen: (await gameSpec(replay.table.game).table.load()).Screen,
    };
  }

  const opening = untrack(open);
</script>

{#await opening}
  <Page title={t('table-replay')} back="#/games"><p role="status">{t('ui-loading')}</p></Page>
{:then { replayer, Screen }}
  <Replaying {replayer} {Screen} />
{:catch error}
  <Page title={t('table-replay')} back="#/games">
    <p role="alert">{error instanceof ApiError ? explain(error) : t('error-offline')}</p>
    <Button variant="primary" href="#/games">{t('games-title')}</Button>
  </Page>
{/await}
