<!-- @component Finds the table that a code stands for, and goes there. -->
<script lang="ts">
  import CodeField from './CodeField.svelte';
  import { api, explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { go } from '../../lib/router.svelte';
  import type { TableLink } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  let { code }: { code: string } = $props();

  let failure = $state.raw<unknown>();
  const leaving = new AbortController();
  const digits = $derived(code.normalize('NFKC').replace(/\D/g, ''));
  const whole = $derived(digits.length === 6);

  async function find() {
    try {
      const { id } = await api<TableLink>(`/codes/${digits}`, { resume: true, signal: leaving.signal });
      go(`/t/${id}`, { replace: true });
    } catch (error) {
      if (!leaving.signal.aborted) failure = error;
    }
  }

  $effect(() => {
    if (whole) find();
    return () => leaving.abort();
  });
</script>

<Page title={t('lobby-join')}>
  {#if failure || !whole}
    <div class="panel stack">
      {#if whole}<h2 class="numeric">{digits.slice(0, 3)} {digits.slice(3)}</h2>{/if}
      <p role="alert">{failure ? explain(failure) : t('home-code-digits')}</p>
      <CodeField />
    </div>
    {#if failure}<Button variant="ghost" icon="again" onclick={find}>{t('ui-retry')}</Button>{/if}
  {:else}
    <p role="status">{t('lobby-finding')}</p>
  {/if}
</Page>
