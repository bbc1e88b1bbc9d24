<!-- @component Finds a pad in this browser, or else on the server. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import { ApiError, explain } from '../../lib/api';
  import { hasServer } from '../../lib/network.svelte';
  import { Pad } from '../../lib/pad/pad.svelte';
  import { loadPad } from '../../lib/pad/saved';
  import { isKey } from '../../lib/log/edits';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { keepOnly } from './pads';
  import PadView from './PadView.svelte';
  import { padRules } from './rules';
  import { fetchPad } from './sharing';

  let { game, id }: { game: string; id: string } = $props();

  async function find(): Promise<Pad> {
    const here = loadPad(id);
    const saved = here ?? (hasServer && isKey(id) ? await fetchPad(id) : undefined);
    const pad = saved && GAMES.includes(saved.game) && Pad.open(padRules(saved.game), saved);
    if (!pad) throw new ApiError('pad_not_found');
    if (!here && keepOnly(id, pad.reading.match)) toast(t('pad-copy-binned'));
    return pad;
  }

  function restore(pad: Pad) {
    keepOnly(id, pad.reading.match);
    pad.reread();
  }

  const finding = find();
</script>

{#await finding}
  <Page title={t(`pad-title-${game}`)} back="#/pad/{game}"><p class="muted">{t('ui-loading')}</p></Page>
{:then pad}
  {#if pad.saved.binned}
    <Page title={t(`pad-title-${game}`)} back="#/pad/{game}">
      <p role="alert">{t('pad-in-bin')}</p>
      <Button icon="undo" onclick={() => restore(pad)}>{t('pad-restore')}</Button>
      <Button href="#/pad/{game}" variant="primary">{t('pad-new')}</Button>
    </Page>
  {:else}
    <PadView {pad} />
  {/if}
{:catch error}
  <Page title={t(`pad-title-${game}`)} back="#/pad/{game}">
    <p role="alert">{explain(error)}</p>
    <Button href="#/pad/{game}" variant="primary">{t('pad-new')}</Button>
  </Page>
{/await}
