<!-- @component The way to a friend's things from an earlier address: for the friend, and for whoever runs the server. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { atTunnel } from '../../lib/network.svelte';
  import { ownSite } from '../../lib/site';
  import type { Guest } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import ResumeLink from '../../ui/ResumeLink.svelte';

  const mayReturn = async () => atTunnel && (await import('./arrival')).mayReturn();
  const absent = async () => ((await ownSite())?.has_tunnel ? (await api<Guest[]>('/guests')).length : 0);
</script>

{#await Promise.all([mayReturn(), absent()]).catch(() => [false, 0] as const) then [may, count]}
  {#if may}
    <ResumeLink href="#/return" icon="person" title={t('home-return')} detail={t('home-return-detail')} />
  {:else if count}
    <ResumeLink
      href="#/guests"
      icon="people"
      title={t('home-guests')}
      detail={t('home-guests-detail', { count })}
    />
  {/if}
{/await}
