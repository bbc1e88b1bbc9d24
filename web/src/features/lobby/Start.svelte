<!-- @component Starts the game. While seats are free, it first asks the host who should fill them. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import BotChoice from './BotChoice.svelte';
  import { rememberedLevel, type ChosenBot } from './levels';
  import { setupOf } from './setup';

  let { live }: { live: LiveTable } = $props();

  let bot = $state.raw<ChosenBot>();
  let starting = $state(false);

  const { game, seats } = $derived(live.table);
  const free = $derived([...seats.keys()].filter((seat) => seats[seat].kind === 'empty'));
  const present = $derived(seats.length - free.length);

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
  });

  function dropFreeSeats(): Promise<boolean> {
    return live.send({ type: 'configure', ...setupOf(live.table), players: present });
  }
</script>

<Button
  variant="primary"
  size="large"
  icon="play"
  disabled={starting}
  data-testid="start"
  onclick={() =>
    free.length ? choose({ level: rememberedLevel(gameSpec(game)).value, own_bot: null }) : start()}
>
  {t('lobby-start')}
</Button>

{#if bot}
  <Sheet title={t('lobby-seats-free', { count: free.length })} onclose={() => (bot = undefined)}>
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
