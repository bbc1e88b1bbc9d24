<!-- @component Turns a finished round into a set for friends, who will want to know whose it is. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { explain } from '../../lib/api';
  import { go } from '../../lib/router.svelte';
  import type { SetInfo } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import { patiently } from '../coach';
  import NameForm from './NameForm.svelte';

  let { id, round, seat }: { id: string; round: string; seat: string } = $props();

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  let problem = $state<string>();

  async function make(name: string) {
    try {
      const path = `/reviews/${[id, round, seat].map(encodeURIComponent).join('/')}/challenge`;
      const set = await patiently<SetInfo>(path, { body: { name }, signal: leaving.signal });
      go(`/set/${set.id}`, { replace: true });
    } catch (error) {
      if (!leaving.signal.aborted) problem = explain(error);
    }
  }
</script>

<Page title={t('coach-challenge')} back="#/review/{id}?seat={seat}&round={round}">
  <p>{t('sets-challenge-about')}</p>
  <NameForm action={t('sets-challenge-make')} onname={make} />
  {#if problem}<p role="alert">{problem}</p>{/if}
</Page>
