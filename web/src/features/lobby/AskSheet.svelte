<!-- @component Somebody without a seat says which person they are, or asks for a seat that no person has. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { playerName } from '../../lib/identity';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import NameField from './NameField.svelte';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  const { seats, asks, stage, game, occasion } = $derived(live.table);
  const all = $derived([...seats.keys()]);
  const promised = $derived(asks.flatMap(({ state, seat }) => (state === 'granted' ? seat : [])));
  const free = $derived(all.filter((seat) => seats[seat].kind !== 'person' && !promised.includes(seat)));
  const own = $derived(free.find((seat) => seat === live.former?.seat));
  const removed = $derived(live.former?.why === 'removed');
  /** Whoever has left or been removed is known not to be any of the people seated. */
  const people = $derived(
    live.former && live.former.why !== 'moved' ? [] : all.filter((seat) => seats[seat].kind === 'person'),
  );

  async function ask(seat: number | null, name = playerName.value) {
    if (await live.send({ type: 'ask_seat', seat, name })) onclose();
  }

  function label(seat: number): string {
    const { name } = live.players[seat];
    if (gameSpec(game).teams !== seats.length / 2) return t('table-seat-of', { name });
    const partner = live.players[(seat + seats.length / 2) % seats.length].name;
    return t('table-seat-with', { name, partner });
  }
</script>

<Sheet title={t('table-ask-seat')} {onclose}>
  {#if own !== undefined || (removed && stage === 'lobby' && free.length)}
    {const when = $derived(stage === 'playing' && gameSpec(game).hasRounds ? 'deal' : 'now')}
    <p>{t(removed ? 'table-back-host' : 'table-back-table', { when })}</p>
    <Button variant="primary" data-testid="ask-back" onclick={() => ask(own ?? null, live.former?.name)}>
      {t('table-ask-back')}
    </Button>
  {:else}
    {const offered = $derived(stage === 'lobby' || occasion ? [] : free)}
    {#if people.length}
      <h3>{t('table-who-are-you')}</h3>
      <p class="muted">{t('table-who-are-you-detail')}</p>
      <div class="seats">
        {#each people as seat (seat)}
          <Button icon="person" data-testid="i-am-{seat}" onclick={() => ask(seat)}>
            {t('table-i-am', { name: live.players[seat].name })}
          </Button>
        {/each}
      </div>
    {/if}
    {#if offered.length}
      <h3>{t('table-new-here')}</h3>
      <p class="muted">{t(gameSpec(game).hasRounds ? 'table-bots-seat-deal' : 'table-bots-seat-game')}</p>
      <NameField bind:value={playerName.value} />
      <div class="seats">
        {#each offered as seat (seat)}
          <Button icon="bot" data-testid="ask-for-{seat}" onclick={() => ask(seat)}>{label(seat)}</Button>
        {/each}
      </div>
    {:else if !people.length}
      <p>{t('refusal-table_full')}</p>
    {/if}
  {/if}
</Sheet>

<style>
  .seats {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .muted {
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-s);
  }
  .seats + h3 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
