<!-- @component On the server's own computer: says which friend from an earlier address a browser is. -->
<script lang="ts">
  import { api, ApiError, explain } from '../../lib/api';
  import type { Guest } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import GuestRow from './GuestRow.svelte';

  const LOOK_EVERY_MS = 3000;
  let guests = $state.raw<Guest[]>();
  let failure = $state.raw<unknown>();

  async function look() {
    try {
      [guests, failure] = [await api<Guest[]>('/guests'), undefined];
    } catch (error) {
      failure = error;
    }
  }

  $effect(() => {
    void look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<Page title={t('guests-title')}>
  {#if failure instanceof ApiError && failure.status === 404}
    <p role="alert">{t('guests-no-tunnel')}</p>
  {:else if failure}
    <p role="alert">{explain(failure)}</p>
  {:else if !guests}
    <p class="muted">{t('ui-loading')}</p>
  {:else if guests.length}
    <p>{t('guests-how')}</p>
    {#each guests as guest (guest.id)}<GuestRow {guest} />{/each}
  {:else}
    <p role="status" data-testid="all-back">{t('guests-all-back')}</p>
    <Button variant="primary" href="#/">{t('ui-home')}</Button>
  {/if}
</Page>
