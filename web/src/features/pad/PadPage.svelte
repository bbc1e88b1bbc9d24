<!-- @component Finds a pad in this browser, or else behind its link. -->
<script lang="ts">
  import refereeRoutes from '../referee/routes';
  import { ApiError, explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import Page from '../../ui/Page.svelte';
  import type { Game } from '../../lib/route';
  import { loadWords, t } from '../../lib/words.svelte';
  import { Pad } from '../../lib/pad/pad.svelte';
  import PadView from './PadView.svelte';
  import padRoutes from './routes';
  import { isPadId, loadPad } from '../../lib/pad/saved';
  import { fetchPad } from './sync.svelte';

  let { game, id }: { game: Game; id: string } = $props();

  async function find(): Promise<Pad> {
    const saved = loadPad(id) ?? (hasServer && isPadId(id) ? await fetchPad(id) : undefined);
    const pad = saved && Pad.open(saved);
    if (!pad) throw new ApiError('pad_not_found');
    return pad;
  }

  /** Loads the pages around the pad while there is a network, so that they still open without one. */
  function loadNeighbours() {
    for (const { page, words } of [...padRoutes, ...(hasServer ? refereeRoutes : [])]) {
      Promise.all([page(), loadWords(...words)]).catch(() => {});
    }
  }

  const finding = find();
  loadNeighbours();
</script>

{#await finding}
  <Page title={t(`pad-title-${game}`)} back="#/pad/{game}"><p class="muted">{t('ui-loading')}</p></Page>
{:then pad}
  <PadView {pad} />
{:catch error}
  <Page title={t(`pad-title-${game}`)} back="#/pad/{game}">
    <p role="alert">{explain(error)}</p>
    <Button href="#/pad/{game}" variant="primary">{t('pad-new')}</Button>
  </Page>
{/await}
