<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { share } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import { t } from '../../lib/words.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { padPath } from '../../lib/pad/saved';
  import EndSharing from './EndSharing.svelte';
  import Status from './Status.svelte';
  import type { Sync } from '../../lib/log/sync.svelte';

  let { pad, sync, onclose }: { pad: Pad; sync: Sync; onclose: () => void } = $props();

  const link = $derived(linkForOthers(padPath(pad)));

  function ended() {
    pad.reread();
    onclose();
  }
</script>

<Sheet title={t('pad-invite-title')} {onclose}>
  <p>{t('pad-invite-detail')}</p>
  {#await link then url}
    <div><QrCode text={url} label={t('pad-invite-code')} size="12rem" /></div>
    <input
      readonly
      value={url}
      aria-label={t('pad-link')}
      onfocus={(event) => event.currentTarget.select()}
    />
    <Status {pad} {sync} />
    <Button variant="primary" icon="share" onclick={() => share({ url })}>{t('pad-send-link')}</Button>
    <EndSharing id={pad.id} onended={ended} />
  {/await}
</Sheet>

<style>
  div {
    align-self: center;
  }
</style>
