<!-- @component Where a café's QR code leads. The address stays, so that it can be passed to a friend or another browser. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { enterCafe, leaveCafe, readCode } from '../house';
  import Home from './Home.svelte';

  let { code = '' }: { code?: string } = $props();

  const read = untrack(() => readCode(code));
  if (typeof read !== 'string') enterCafe(read);
</script>

{#if typeof read === 'string'}
  <Page title={t('house-unreadable')}>
    <p role="alert">{t(`house-${read}`)}</p>
    <Button href="#/" variant="primary" onclick={leaveCafe}>{t('house-without')}</Button>
  </Page>
{:else}
  <Home />
{/if}
