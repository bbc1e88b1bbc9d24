<!-- @component Turns a finished deal into a link for a friend. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { copy, share } from '../../lib/share';
  import Page from '../../ui/Page.svelte';
  import { linkForOthers } from '../../lib/site';
  import type { DealInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { keepChallenge } from './kept';
  import { patiently } from '../coach';

  let { id, round, seat }: { id: string; round: string; seat: string } = $props();

  /** A link that holds the whole deal needs a larger code. */
  const LONG_LINK = 120;

  async function makeLink() {
    const deal = await patiently<DealInfo>(`/reviews/${id}/${round}/${seat}/challenge`, { method: 'POST' });
    keepChallenge(deal);
    return { game: deal.game, url: await linkForOthers(`/deal/${deal.id}`) };
  }
</script>

<Page title={t('sets-challenge-send')}>
  {#await makeLink()}
    <p role="status">{t('ui-loading')}</p>
  {:then { game, url }}
    {const text = $derived(t('sets-challenge-text', { game: t(`ui-${game}`) }))}
    {const whole = $derived(url.length > LONG_LINK)}
    <div class={['invitation', { whole }]} data-testid="challenge-link" data-link={url}>
      <QrCode text={url} size={whole ? '240px' : '140px'} label={t('sets-challenge')} />
      <p>{t('sets-challenge-explained')}</p>
    </div>
    <div class="row">
      <Button wide icon="copy" onclick={() => copy(url)}>{t('table-copy-link')}</Button>
      <Button wide variant="primary" icon="share" onclick={() => share({ text, url })}>
        {t('ui-share')}
      </Button>
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Page>

<style>
  .invitation {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
    align-items: center;
    font-size: var(--text-s);
  }
  .whole {
    grid-template-columns: 1fr;
    justify-items: center;
  }
</style>
