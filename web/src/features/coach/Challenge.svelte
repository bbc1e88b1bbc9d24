<!-- @component The button that turns a finished deal into a link for a friend, and the sheet that shows it. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { copy, share } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import type { DealInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { keepChallenge } from './kept';
  import { apiPath, patiently, type SeatRound } from './requests';

  let { part, game }: { part: SeatRound; game: string } = $props();

  /** A link that holds the whole deal needs a larger code. */
  const LONG_LINK = 120;

  let link = $state.raw<Promise<string>>();

  async function makeLink(): Promise<string> {
    const deal = await patiently<DealInfo>(`${apiPath(part)}/challenge`, { method: 'POST' });
    keepChallenge(deal);
    return linkForOthers(`/deal/${deal.id}`);
  }
</script>

<Button icon="people" data-testid="challenge" onclick={() => void (link = makeLink())}>
  {t('coach-challenge-send')}
</Button>

{#if link}
  <Sheet title={t('coach-challenge-send')} onclose={() => (link = undefined)}>
    {#await link}
      <p role="status">{t('ui-loading')}</p>
    {:then url}
      {const text = $derived(t('coach-challenge-text', { game: t(`ui-${game}`) }))}
      {const whole = $derived(url.length > LONG_LINK)}
      <div class={['invitation', { whole }]} data-testid="challenge-link" data-link={url}>
        <QrCode text={url} size={whole ? '240px' : '140px'} label={t('coach-challenge')} />
        <p>{t('coach-challenge-explained')}</p>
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
  </Sheet>
{/if}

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
