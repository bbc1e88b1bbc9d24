<!-- @component A game's screen, with what a live table adds: phrases, the players, notices and the rematch. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { LiveTable } from '../ui/table/live.svelte';
  import MenuItem from '../ui/table/MenuItem.svelte';
  import type { TableScreen } from '../ui/table/screens';
  import { t } from '../ui/words.svelte';
  import Finale from './Finale.svelte';
  import MoveSeat from './MoveSeat.svelte';
  import { seatNotice } from './notices';
  import Phrases from './Phrases.svelte';
  import Players from './Players.svelte';

  let { live, Screen }: { live: LiveTable; Screen: TableScreen } = $props();

  let sheet = $state<'phrases' | 'players' | 'move'>();
  const close = () => (sheet = undefined);

  const seated = $derived(live.seat !== null);
  const hasCompany = $derived(live.table.seats.filter(({ kind }) => kind === 'person').length > 1);
  const notice = $derived(seatNotice(live));
</script>

{#snippet guide()}
  <div class="notice paper" role="status" data-testid="notice">
    <span>{notice?.text}</span>
    {#if notice?.action}
      <Button variant="primary" onclick={notice.action.run}>{notice.action.label}</Button>
    {/if}
  </div>
{/snippet}

<Screen driver={live} guide={notice ? guide : undefined}>
  {#snippet tools()}
    {#if seated && hasCompany}
      <Button
        variant="ghost"
        icon="chat"
        label={t('table-say')}
        data-testid="say"
        onclick={() => (sheet = 'phrases')}
      />
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}
    {const open = (next: typeof sheet) => {
      closeMenu();
      sheet = next;
    }}
    <MenuItem icon="people" data-testid="players" onclick={() => open('players')}>
      {t('table-players')}
    </MenuItem>
    {#if seated && live.table.stage === 'playing'}
      <MenuItem icon="qr" data-testid="move-seat" onclick={() => open('move')}>
        {t('table-move-seat')}
      </MenuItem>
    {/if}
  {/snippet}
  {#snippet finale()}<Finale {live} />{/snippet}
</Screen>
<p class="sr-only" role="status">{live.heard}</p>

{#if sheet === 'phrases'}
  <Phrases {live} onclose={close} />
{:else if sheet === 'players'}
  <Players {live} onclose={close} />
{:else if sheet === 'move' && seated}
  <MoveSeat {live} onclose={close} />
{/if}

<style>
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: fit-content;
    min-height: 28px;
    margin: 0 auto var(--space-1);
    padding: 3px 3px 3px var(--space-3);
    border-radius: 17px;
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.3;
  }
  .notice span {
    padding-right: var(--space-2);
  }
  .notice > :global(.button) {
    flex: none;
  }
</style>
