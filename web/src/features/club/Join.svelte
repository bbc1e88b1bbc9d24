<!-- @component Opens one of a club's links. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import { hasServer } from '../../lib/network.svelte';
  import { address, go } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { clubPath, joinClub } from './clubs';

  let { key }: { key: string } = $props();

  async function join() {
    if (!hasServer) throw new ApiError('club_not_found');
    const [here, to] = [address.path, address.query('to') ?? ''];
    // A messenger may add a full stop or a bracket to a link.
    const club = await joinClub(key.replace(/\W+$/, ''));
    if (address.path === here) go(clubPath(club.id, to.replace(/\W+$/, '')), { replace: true });
  }

  const joining = join();
</script>

<Page title={t('club-clubs')}>
  {#await joining}
    <p class="muted" role="status">{t('ui-loading')}</p>
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button icon="again" onclick={() => location.reload()}>{t('ui-retry')}</Button>
    <Button href="#/clubs" variant="primary">{t('club-clubs')}</Button>
  {/await}
</Page>
