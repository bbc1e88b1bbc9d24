<!-- @component Moves a seat to another device, by a one-time ticket. The browser's token never leaves it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { wayOutside } from '../../lib/device';
  import { copy, openOutside } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { refusalText, t } from '../../lib/words.svelte';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  const reply = untrack(() => live.request({ type: 'ticket' }));
</script>

<Sheet title={t('table-move-seat')} {onclose}>
  {#await reply}
    <p role="status">{t('ui-loading')}</p>
  {:then answer}
    {#if answer.type === 'refused'}
      <p role="alert">{refusalText(answer.refusal)}</p>
    {:else}
      {#await linkForOthers(`/t/${live.table.id}?ticket=${answer.ticket}`) then link}
        <p>{t('table-move-seat-detail')}</p>
        {#if wayOutside(link)}
          <Button variant="primary" data-testid="open-outside" onclick={() => openOutside(link)}>
            {t('outside-open')}
          </Button>
        {/if}
        <div class="code"><QrCode text={link} label={t('table-move-seat')} /></div>
        <Button icon="copy" onclick={() => copy(link)}>{t('table-copy-link')}</Button>
      {/await}
    {/if}
  {/await}
</Sheet>

<style>
  .code {
    align-self: center;
  }
</style>
