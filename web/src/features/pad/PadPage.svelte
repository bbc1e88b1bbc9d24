<!-- @component Finds a pad in this browser, or else on the server. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { ApiError, explain } from '../../lib/api';
  import { hasServer } from '../../lib/network.svelte';
  import { Pad } from '../../lib/pad/pad.svelte';
  import { isPadId, loadPad } from '../../lib/pad/saved';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import PadView from './PadView.svelte';
  import { padRules } from './rules';
  import { fetchPad } from './sync.svelte';

  let { game, id }: { game: string; id: string } = $props();

  async function find(): Promise<Pad> {
    const saved = loadPad(id) ?? (hasServer && isPadId(id) ? await fetchPad(id) : undefined);
    const pad = saved && GAMES.includes(saved.game) && Pad.open(padRules(saved.game), saved);
    if (!pad) throw new ApiError('pad_not_found');
    return pad;
  }

  const finding = find();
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
