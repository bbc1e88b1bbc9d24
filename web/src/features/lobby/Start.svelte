<!-- @component Starts the game. While seats are free, it first asks the host who should fill them. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import LevelChoice from './LevelChoice.svelte';
  import { rememberedLevel } from './levels';
  import { setupOf } from './setup';

  let { live }: { live: LiveTable } = $props();

  let level = $state.raw<ReturnType<typeof rememberedLevel>>();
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
    const chosen = level?.value ?? null;
    const seated = await Promise.all(free.map((seat) => live.send({ type: 'set_bot', seat, level: chosen })));
    return seated.every(Boolean);
  }

  $effect(() => {
    if (!free.length) level = undefined;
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
  onclick={() => (free.length ? (level = rememberedLevel(gameSpec(game))) : start())}
>
  {t('lobby-start')}
</Button>

{#if level}
  <Sheet title={t('lobby-seats-free', { count: free.length })} onclose={() => (level = undefined)}>
    <LevelChoice {game} bind:value={level.value} />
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
