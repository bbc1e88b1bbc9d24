<script lang="ts">
  import { api, explain } from '../../lib/api';
  import { Once } from '../../lib/once.svelte';
  import { seatName } from '../../lib/table/names';
  import type { Guest } from '../../lib/wire';
  import { lang, listOf, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  let { guest }: { guest: Guest } = $props();

  const once = new Once();
  let number = $state('');
  let outcome = $state<{ text: string; failed?: boolean }>();

  const game = $derived(guest.last_game);
  const name = $derived(
    guest.name || (game ? seatName(game.seats[game.seat], game.seat) : t('guests-nameless')),
  );
  const details = $derived.by(() => {
    const others = game?.seats.flatMap((info, seat) =>
      info.kind === 'empty' || seat === game.seat ? [] : seatName(info, seat),
    );
    return [
      new Date(guest.updated * 1000).toLocaleString(lang(), { dateStyle: 'medium', timeStyle: 'short' }),
      game && others?.length && t('guests-played', { game: t(`ui-${game.game}`), names: listOf(others) }),
      guest.pads && t('guests-pads', { count: guest.pads }),
      guest.clubs && t('guests-clubs', { count: guest.clubs }),
    ].filter(Boolean);
  });

  async function allow() {
    try {
      await api(`/guests/${guest.id}/allow?${new URLSearchParams({ number })}`, { method: 'POST' });
      outcome = { text: t('guests-allowed') };
    } catch (error) {
      outcome = { text: explain(error), failed: true };
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void once.run(allow);
  }
</script>

<form class="panel stack" data-testid="guest" onsubmit={submit}>
  <div>
    <h2>{name}</h2>
    <small class="muted">{details.join(' · ')}</small>
  </div>
  <div class="row">
    <input
      bind:value={number}
      inputmode="numeric"
      autocomplete="off"
      maxlength="40"
      aria-label={t('guests-number-of', { name })}
      placeholder={t('guests-number')}
    />
    <Button type="submit" variant="primary">{t('guests-allow')}</Button>
  </div>
  {#if outcome}<p role="status" class={{ failed: outcome.failed }}>{outcome.text}</p>{/if}
</form>

<style>
  input {
    flex: 1;
    width: 0;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .failed {
    color: var(--bad);
  }
</style>
