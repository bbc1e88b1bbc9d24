<!-- @component An open pad's tools, and the sheets that they open. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Sync } from '../../lib/log/sync.svelte';
  import { hasServer } from '../../lib/network.svelte';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { padPath } from '../../lib/pad/saved';
  import { go } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import { shareAgain } from './pads';
  import ResultSheet from './ResultSheet.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import Status from './Status.svelte';
  import Tool from './Tool.svelte';
  import UndoRedo from './UndoRedo.svelte';

  let {
    pad,
    sync,
    sheet = $bindable(),
  }: { pad: Pad; sync: Sync; sheet?: 'invite' | 'result' | 'settings' } = $props();

  /** A feature's OnPad.svelte says what it has to do with this pad, as a club does with its table's. */
  const additions = Object.values(
    import.meta.glob<Component<{ pad: Pad }>>('../*/OnPad.svelte', { import: 'default' }),
  );

  const close = () => (sheet = undefined);

  function invite() {
    if (pad.saved.ended) return go(`${padPath(shareAgain(pad.saved))}?invite`, { replace: true });
    pad.share();
    sheet = 'invite';
  }

  function closeInvite() {
    close();
    go(padPath(pad), { replace: true });
  }
</script>

<UndoRedo {pad} />
<nav aria-label={t('pad-tools')}>
  <Tool icon="scales" label={t('pad-referee')} href="#/referee/{pad.game}?pad={pad.id}" />
  {#if hasServer}<Tool icon="qr" label={t('pad-invite')} onclick={invite} />{/if}
  <Tool icon="share" label={t('pad-result')} onclick={() => (sheet = 'result')} />
  <Tool icon="edit" label={t('pad-settings')} onclick={() => (sheet = 'settings')} />
</nav>
<Status {pad} {sync} />
{#each additions as load (load)}
  {#await load().catch(() => undefined) then Addition}<Addition {pad} />{/await}
{/each}

{#if sheet === 'settings'}
  <SettingsSheet {pad} onclose={close} />
{:else if sheet === 'invite' && pad.shared}
  <InviteSheet {pad} {sync} onclose={closeInvite} />
{:else if sheet === 'result'}
  <ResultSheet match={pad.reading.match} onclose={close} />
{/if}

<style>
  nav {
    display: flex;
  }
</style>
