<!-- @component Starts the game. It first says who has not come, and asks the host who should fill the free seats. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { listOf, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import BotChoice from './BotChoice.svelte';
  import { rememberedLevel, type ChosenBot } from './levels';
  import { setupOf } from './setup';

  let { live }: { live: LiveTable } = $props();

  let bot = $state.raw<ChosenBot>();
  let starting = $state(false);
  let warning = $state(false);

  const { game, seats } = $derived(live.table);
  const free = $derived([...seats.keys()].filter((seat) => seats[seat].kind === 'empty'));
  const present = $derived(seats.length - free.length);
  const absent = $derived(live.players.flatMap(({ away, name }) => (away ? name : [])));

  async function start(prepare: () => Promise<boolean> = async () => true) {
    starting = true;
    if (await prepare()) await live.send({ type: 'start' });
    starting = false;
  }

  async function seatBots(): Promise<boolean> {
    const chosen = bot ?? { level: null };
    const seated = await Promise.all(free.map((seat) => live.send({ type: 'set_bot', seat, ...chosen })));
    return seated.every(Boolean);
  }

  function choose(next: ChosenBot) {
    bot = next;
    if (!next.own_bot) rememberedLevel(gameSpec(game)).value = next.level;
  }

  $effect(() => {
    if (!free.length) bot = undefined;
    if (!absent.length) warning = false;
  });

  function onclick() {
    if (free.length) choose({ level: rememberedLevel(gameSpec(game)).value, own_bot: null });
    else if (absent.length) warning = true;
    else return start();
  }

  function dropFreeSeats(): Promise<boolean> {
    return live.send({ type: 'configure', ...setupOf(live.table), players: present });
  }
</script>

<Button variant="primary" size="large" icon="play" disabled={starting} data-testid="start" {onclick}>
  {t('lobby-start')}
</Button>

{#snippet whoIsAbsent()}
  <p data-testid="absent">{t('lobby-absent', { names: listOf(absent), count: absent.length })}</p>
{/snippet}

{#if warning}
  <Sheet title={t('lobby-absent-title')} onclose={() => (warning = false)}>
    {@render whoIsAbsent()}
    {#snippet footer()}
      <Button onclick={() => (warning = false)}>{t('lobby-wait')}</Button>
      <Button variant="primary" disabled={starting} data-testid="start-anyway" onclick={() => start()}>
        {t('lobby-start-anyway')}
      </Button>
    {/snippet}
  </Sheet>
{:else if bot}
  <Sheet title={t('lobby-seats-free', { count: free.length })} onclose={() => (bot = undefined)}>
    {#if absent.length}{@render whoIsAbsent()}{/if}
    <BotChoice {game} {bot} onchange={choose} />
    <Button
      variant="primary"
      size="large"
      icon="bot"
      disabled={starting}
      data-testid="start-with-bots"
      onclick={() => start(seatBots)}
    >
      {t('lobby-start-with-bots', { count: free.length })}
    </Button>
    {#if present >= gameSpec(game).players.least}
      <Button
        size="large"
        disabled={starting}
        data-testid="start-as-we-are"
        onclick={() => start(dropFreeSeats)}
      >
        {t('lobby-start-as-we-are', { count: present })}
      </Button>
    {/if}
  </Sheet>
{/if}
