<!-- @component Takes a pad off the server for everybody, after asking. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { endSharing } from './sharing';

  let { id, onended }: { id: string; onended: () => void } = $props();

  let isAsking = $state(false);

  async function end() {
    try {
      await endSharing(id);
    } catch (error) {
      return toast(explain(error), { tone: 'bad' });
    }
    isAsking = false;
    toast(t('pad-sharing-ended'));
    onended();
  }
</script>

<Button variant="ghost" icon="offline" onclick={() => (isAsking = true)}>{t('pad-end-sharing')}</Button>

{#if isAsking}
  <Sheet title={t('pad-end-sharing-title')} onclose={() => (isAsking = false)}>
    <p>{t('pad-end-sharing-detail')}</p>
    {#snippet footer()}
      <Button onclick={() => (isAsking = false)}>{t('pad-go-on-sharing')}</Button>
      <Button variant="danger" onclick={end}>{t('pad-end-for-all')}</Button>
    {/snippet}
  </Sheet>
{/if}
