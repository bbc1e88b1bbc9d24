<!-- @component What comes after a game: a rematch, its replay and its record. -->
<script lang="ts">
  import { explain, request } from '../ui/api';
  import Button from '../ui/Button.svelte';
  import { go } from '../ui/router.svelte';
  import { download } from '../ui/share';
  import type { LiveTable } from '../ui/table/live.svelte';
  import { toast } from '../ui/toast.svelte';
  import { t } from '../ui/words.svelte';

  let { live }: { live: LiveTable } = $props();

  const { id, game, rematch } = $derived(live.table);

  async function playAgain() {
    if (rematch || (await live.send({ type: 'rematch' }))) go(`/t/${live.table.rematch}`);
  }

  async function saveRecord() {
    try {
      const response = await request(`/tables/${id}/record`);
      download(`${game}-${id}.jsonl`, await response.blob());
    } catch (error) {
      toast(explain(error), { tone: 'bad' });
    }
  }
</script>

<div class="finale">
  <Button icon="home" label={t('ui-home')} href="#/" />
  <Button icon="download" label={t('table-record')} data-testid="record" onclick={saveRecord} />
  <Button href="#/replay/{id}" data-testid="replay">{t('table-replay')}</Button>
  {#if live.seat !== null || rematch}
    <Button variant="primary" data-testid="rematch" onclick={playAgain}>
      {t(rematch ? 'table-join-rematch' : 'table-rematch')}
    </Button>
  {/if}
</div>

<style>
  .finale {
    display: flex;
    gap: var(--space-2);
    width: 100%;
  }
  .finale > :global(.button:not(.round)) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
