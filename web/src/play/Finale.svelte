<!-- @component What comes after a game: a rematch, its replay and its record. -->
<script lang="ts">
  import { downloadRecord } from '../games/record';
  import Button from '../ui/Button.svelte';
  import { go } from '../ui/router.svelte';
  import type { LiveTable } from '../ui/table/live.svelte';
  import { t } from '../ui/words.svelte';

  let { live }: { live: LiveTable } = $props();

  const { id, game, rematch } = $derived(live.table);

  async function playAgain() {
    if (rematch || (await live.send({ type: 'rematch' }))) go(`/t/${live.table.rematch}`);
  }
</script>

<div class="finale">
  <Button icon="home" label={t('ui-home')} href="#/" />
  <Button
    icon="download"
    label={t('table-record')}
    data-testid="record"
    onclick={() => downloadRecord(id, game)}
  />
  <Button href="#/replay/{id}?seat={live.seat ?? 0}" data-testid="replay">{t('table-replay')}</Button>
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
