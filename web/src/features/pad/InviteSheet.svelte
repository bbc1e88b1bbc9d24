<script lang="ts">
  import LinkToShare from '../../ui/LinkToShare.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import { t } from '../../lib/words.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { padPath } from '../../lib/pad/saved';
  import EndSharing from './EndSharing.svelte';
  import Status from './Status.svelte';
  import type { Sync } from '../../lib/log/sync.svelte';

  let { pad, sync, onclose }: { pad: Pad; sync: Sync; onclose: () => void } = $props();

  function ended() {
    pad.reread();
    onclose();
  }
</script>

<Sheet title={t('pad-invite-title')} {onclose}>
  <p>{t('pad-invite-detail')}</p>
  <LinkToShare link={linkForOthers(padPath(pad))} label={t('pad-invite-code')}>
    <Status {pad} {sync} />
  </LinkToShare>
  <EndSharing id={pad.id} onended={ended} />
</Sheet>
