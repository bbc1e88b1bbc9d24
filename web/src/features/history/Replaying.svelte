<!-- @component A game's own table screen, with the controls of a replay around it. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import { go, pageShown } from '../../lib/router.svelte';
  import type { TableScreen } from '../../lib/table/driver';
  import { downloadRecord } from '../../lib/table/record';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import MenuItem from '../../ui/table/MenuItem.svelte';
  import Controls from './Controls.svelte';
  import Hands from './Hands.svelte';
  import type { Replayer } from './replay.svelte';

  let { replayer, Screen }: { replayer: Replayer; Screen: TableScreen } = $props();

  /** Safari limits how often the address may change, so it waits for the slider to rest. */
  const SLIDING_MS = 300;

  let sheet = $state<'hands' | 'rounds'>();
  const close = () => (sheet = undefined);
  const { table, round, rounds, seat } = $derived(replayer.replay);

  function change(opening: Promise<void>) {
    close();
    opening.catch((error) => toast(explain(error), { tone: 'bad' }));
  }

  // A reload, or a copied link, returns to the same move and seat.
  $effect(() => {
    const here = `/replay/${table.id}?seq=${replayer.step.seq}&round=${round}&seat=${seat}`;
    const timer = setTimeout(() => pageShown() ?? go(here, { replace: true }), SLIDING_MS);
    return () => clearTimeout(timer);
  });
</script>

<Screen driver={replayer} showResults={false} back="#/games">
  {#snippet guide()}<Controls {replayer} />{/snippet}
  {#snippet tools()}
    {#if rounds > 1}
      <Button
        variant="ghost"
        icon="list"
        label={t('games-choose-round')}
        data-testid="rounds"
        onclick={() => (sheet = 'rounds')}
      />
    {/if}
    <Button
      variant="ghost"
      icon="eye"
      label={t('games-hands')}
      data-testid="hands"
      onclick={() => (sheet = 'hands')}
    />
  {/snippet}
  {#snippet menu()}
    <MenuItem icon="download" data-testid="record" onclick={() => downloadRecord(table.id, table.game)}>
      {t('table-record')}
    </MenuItem>
  {/snippet}
  {#snippet finale()}<Button href="#/games">{t('games-title')}</Button>{/snippet}
</Screen>

{#if sheet === 'hands'}
  <Sheet title={t('games-hands')} onclose={close}>
    <Hands {replayer} onchoose={(other) => change(replayer.viewFrom(other))} />
  </Sheet>
{:else if sheet === 'rounds'}
  <Sheet title={t('games-choose-round')} onclose={close}>
    <div class="rounds">
      {#each { length: rounds }, index}
        <Button aria-pressed={index + 1 === round} onclick={() => change(replayer.openRound(index + 1))}>
          {t('games-round', { round: index + 1 })}
        </Button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
