<!-- @component Finds a club in this browser, and shows the page of it that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../../lib/api';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import './club.css';
  import { openClub } from './clubs';
  import ClubView from './ClubView.svelte';

  let { id, page = 'standings', item = '' }: { id: string; page?: string; item?: string } = $props();

  const opening = openClub(untrack(() => id));
</script>

{#await opening then club}
  <ClubView {club} {page} {item} />
{:catch error}
  <Page title={t('club-clubs')} back="#/clubs">
    <p role="alert">{explain(error)}</p>
    <Button href="#/clubs" variant="primary">{t('club-clubs')}</Button>
  </Page>
{/await}
