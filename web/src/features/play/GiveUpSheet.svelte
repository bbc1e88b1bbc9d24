<!-- @component Leaving a table for good: the seat goes to a bot, or its only person ends or discards the game. -->
<script lang="ts">
  import { cameFrom, go } from '../../lib/router.svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  const { id, stage, seats, occasion, rounds } = $derived(live.table);
  const alone = $derived(seats.filter(({ kind }) => kind === 'person').length === 1);

  const goOn = () => go(cameFrom() === '#/games' ? '/games' : '/', { replace: true });

  async function leave() {
    if (await live.send({ type: 'leave' })) goOn();
  }

  async function discard() {
    const back = `/t/${id}?keep=1`;
    if (!(await live.send({ type: 'discard' }))) return;
    goOn();
    toast(t('table-discarded'), { action: { label: t('ui-undo'), run: () => go(back) } });
  }
</script>

<Sheet title={t('table-give-up')} {onclose}>
  {#if stage === 'lobby' || !alone}
    <p>{t(stage === 'lobby' ? 'table-leave-lobby' : 'table-leave-playing')}</p>
    <Button variant="danger" data-testid="leave-seat" onclick={leave}>{t('table-leave-seat')}</Button>
  {:else}
    {#if rounds && !occasion}
      <p>{t('table-end-detail')}</p>
      <Button variant="danger" data-testid="end-match" onclick={() => live.send({ type: 'give_up' })}>
        {t('table-end')}
      </Button>
    {/if}
    <p>{t('table-discard-detail')}</p>
    <Button icon="trash" data-testid="discard" onclick={discard}>
      {t('table-discard')}
    </Button>
  {/if}
  <Button variant="ghost" onclick={onclose}>{t('ui-cancel')}</Button>
</Sheet>
