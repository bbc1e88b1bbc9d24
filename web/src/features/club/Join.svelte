<!-- @component Opens one of a club's links. -->
<script lang="ts">
  import { ApiError, explain } from '../../lib/api';
  import { hasServer } from '../../lib/network.svelte';
  import { address, go } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import type { Club } from './club.svelte';
  import { clubPath, joinClub } from './clubs';

  let { key }: { key: string } = $props();

  const ASK_AGAIN_MS = 2000;
  const [here, to] = [address.path, address.query('to') ?? ''];
  let isWaiting = $state(false);

  /** A table's code may be scanned before the organiser's phone has sent the table. */
  async function find(): Promise<Club> {
    try {
      // A messenger may add a full stop or a bracket to a link.
      return await joinClub(key.replace(/\W+$/, ''));
    } catch (error) {
      isWaiting = to.startsWith('table/') && error instanceof ApiError && error.status === 404;
      if (!isWaiting || address.path !== here) throw error;
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      return find();
    }
  }

  async function join() {
    if (!hasServer) throw new ApiError('club_not_found');
    const club = await find();
    if (address.path === here) go(clubPath(club.id, to.replace(/\W+$/, '')), { replace: true });
  }

  const joining = join();
</script>

<Page title={t('club-clubs')}>
  {#await joining}
    <p class="muted" role="status">{t(isWaiting ? 'club-table-awaited' : 'ui-loading')}</p>
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button icon="again" onclick={() => location.reload()}>{t('ui-retry')}</Button>
    <Button href="#/clubs" variant="primary">{t('club-clubs')}</Button>
  {/await}
</Page>
