<!-- @component What can be done with one seat before the start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { playerName } from '../../lib/identity';
  import type { LiveTable, TableRequest } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import MenuItem from '../../ui/table/MenuItem.svelte';
  import BotChoice from './BotChoice.svelte';
  import { rememberedLevel, type ChosenBot } from './levels';
  import NameField from './NameField.svelte';

  interface Props {
    live: LiveTable;
    seat: number;
    onsit: () => void;
    onmove: () => void;
    onremove: () => void;
    onclose: () => void;
  }

  let { live, seat, onsit, onmove, onremove, onclose }: Props = $props();

  const game = untrack(() => live.table.game);
  const level = rememberedLevel(gameSpec(game));
  const info = $derived(live.table.seats[seat]);
  let wanted = $state.raw<ChosenBot>({ level: level.value, own_bot: null });
  const bot = $derived(info.level ? { level: info.level, own_bot: info.own_bot ?? null } : wanted);
  let name = $state(untrack(() => info.name));

  function ask(request: TableRequest) {
    live.send(request);
    onclose();
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    playerName.value = name;
    ask({ type: 'sit', seat, name });
  }

  function choose(next: ChosenBot) {
    wanted = next;
    if (!next.own_bot) level.value = next.level;
    if (info.kind === 'bot') live.send({ type: 'set_bot', seat, ...next });
  }
</script>

<Sheet title={info.kind === 'empty' ? t('lobby-free-seat') : live.players[seat].name} {onclose}>
  {#if seat === live.seat}
    {#if !live.table.club}<form class="row" onsubmit={rename}>
        <NameField bind:value={name} />
        <Button type="submit" variant="primary" data-testid="rename">{t('ui-save')}</Button>
      </form>{/if}
    <div>
      <MenuItem icon="qr" data-testid="move-seat" onclick={onmove}>{t('table-move-seat')}</MenuItem>
      <MenuItem icon="eye" data-testid="stand-up" onclick={() => ask({ type: 'leave' })}>
        {t('lobby-stand-up')}
      </MenuItem>
    </div>
  {:else if info.kind === 'person'}
    <div>
      <MenuItem icon="crown" data-testid="hand-over" onclick={() => ask({ type: 'hand_over', seat })}>
        {t('table-hand-over')}
      </MenuItem>
      <MenuItem icon="close" data-testid="remove" onclick={onremove}>
        {t('lobby-remove-player')}
      </MenuItem>
    </div>
  {:else}
    <BotChoice {game} {bot} onchange={choose} />
    {#if info.kind === 'bot'}
      <Button
        icon="trash"
        data-testid="remove-bot"
        onclick={() => ask({ type: 'set_bot', seat, level: null })}
      >
        {t('lobby-remove-bot')}
      </Button>
    {:else}
      <Button
        variant="primary"
        icon="bot"
        data-testid="add-bot"
        onclick={() => ask({ type: 'set_bot', seat, ...wanted })}
      >
        {t('lobby-add-bot')}
      </Button>
    {/if}
    <Button icon="person" data-testid="sit-here" onclick={onsit}>{t('lobby-sit-here')}</Button>
  {/if}
</Sheet>

<style>
  form {
    align-items: end;
  }
</style>
