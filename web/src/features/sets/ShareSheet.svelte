<!-- @component A set's link. Where no server keeps the results, the link carries them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, explain } from '../../lib/api';
  import { isInBrowser } from '../../lib/engine/routing';
  import { copy, share } from '../../lib/share';
  import { linkForOthers } from '../../lib/site';
  import type { LinkedResults, SetInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { againstPar, daysOf, titleOf } from './words';

  let { set, onclose }: { set: SetInfo; onclose: () => void } = $props();

  /** A phone cannot read a denser code from another's screen. */
  const LONGEST_IN_CODE = 900;

  const link = untrack(async () => {
    if (!isInBrowser(set.id))
      return linkForOthers(set.kind === 'daily' ? `/daily/${set.game}` : `/set/${set.id}`);
    const { code } = await api<LinkedResults>(`/sets/${set.id}/results`);
    return linkForOthers(`/set/${set.id}${code && `?results=${code}`}`);
  });
  const text = $derived.by(() => {
    const title =
      set.kind === 'challenge' ? t('sets-kind-challenge') : `${titleOf(set)} ${daysOf(set)}`.trim();
    const line = (!set.knows_cards && againstPar(set)) || t('sets-invitation', { game: t(`ui-${set.game}`) });
    return `${t('app-name')} · ${title}\n${line}`;
  });
</script>

<Sheet title={t('sets-link')} {onclose}>
  {#await link}
    <p role="status">{t('ui-loading')}</p>
  {:then url}
    <div data-testid="set-link" data-link={url}>
      {#if url.length <= LONGEST_IN_CODE}<QrCode text={url} size="15rem" label={t('sets-link')} />{/if}
      <p>{t(isInBrowser(set.id) ? 'sets-link-with-results' : 'sets-link-to-server')}</p>
    </div>
    <section class="row">
      <Button wide icon="copy" onclick={() => copy(url)}>{t('table-copy-link')}</Button>
      <Button wide variant="primary" icon="share" data-testid="send" onclick={() => share({ text, url })}>
        {t('ui-share')}
      </Button>
    </section>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Sheet>

<style>
  div {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    font-size: var(--text-s);
  }
</style>
