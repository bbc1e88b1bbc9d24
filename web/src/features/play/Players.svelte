<!-- @component Who is at the table, and what can be done about each seat during play. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { share } from '../../lib/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { linkForOthers } from '../../lib/site';
  import Avatar from '../../ui/table/Avatar.svelte';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import type { SeatInfo } from '../../lib/wire';
  import { botKind } from '../../lib/table/names';
  import { isAttempt } from '../../lib/table/purpose';
  import { t } from '../../lib/words.svelte';
  import { RemoveSheet } from '../lobby';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  let removing = $state<number>();
  const link = $derived(linkForOthers(`/t/${live.table.id}`));
  const mayAct = $derived(live.seat !== null && live.table.stage === 'playing' && !isAttempt(live.table));

  function remarks(info: SeatInfo, seat: number): string {
    const all = [
      seat === live.seat && t('table-you'),
      seat === live.table.host && t('table-host'),
      info.kind === 'bot' && botKind(info),
      info.kind === 'person' && !info.online && t('table-offline'),
      info.covered && t('table-bot-plays'),
    ];
    return all.filter(Boolean).join(' · ');
  }
</script>

{#snippet footer()}
  <Button icon="share" onclick={async () => share({ url: await link })}>
    {t('table-invite-watchers')}
    {#if live.table.code}<span class="muted numeric">{live.table.code}</span>{/if}
  </Button>
{/snippet}

<Sheet
  title={t('table-players')}
  {onclose}
  footer={live.inBrowser || isAttempt(live.table) ? undefined : footer}
>
  {#each live.table.seats as info, seat (seat)}
    <div class="player" data-testid="player-{seat}">
      <Avatar
        player={{ name: live.players[seat].name, bot: info.kind === 'bot', face: live.players[seat].face }}
        colour="var(--card-edge)"
      />
      <p><b>{live.players[seat].name}</b><small class="muted">{remarks(info, seat)}</small></p>
      {#if mayAct && info.kind === 'person'}
        <div class="row">
          {#if info.covered && seat === live.seat}
            <Button onclick={() => live.send({ type: 'back' })}>{t('table-take-back')}</Button>
          {:else if !info.covered && (seat === live.seat || !info.online)}
            <Button onclick={() => live.send({ type: 'cover', seat })}>{t('table-cover')}</Button>
          {/if}
          {#if live.isHost && seat !== live.seat}
            <Button
              icon="crown"
              label={t('table-hand-over')}
              onclick={() => live.send({ type: 'hand_over', seat })}
            />
            <Button onclick={() => (removing = seat)}>{t('table-remove')}</Button>
          {/if}
        </div>
      {/if}
    </div>
  {/each}
  {#each live.table.asks.filter(({ state }) => state === 'granted') as { visitor, name, seat } (visitor)}
    <p class="muted">
      {t('table-promised', { name: name || t('table-somebody'), bot: live.players[seat].name })}
    </p>
  {/each}
  {#if live.table.spectators}
    <p class="muted">{t('table-spectators', { count: live.table.spectators })}</p>
  {/if}
</Sheet>
{#if removing !== undefined}<RemoveSheet {live} seat={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  .player {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  .player p {
    display: grid;
    flex: 1 1 6rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .row {
    margin-left: auto;
    font-size: var(--text-s);
  }
</style>
