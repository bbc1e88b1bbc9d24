<!-- @component The second tap: a game against bots with the choices of last time, or a table for friends. -->
<script lang="ts">
  import { api, explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import { playerName } from '../../lib/identity';
  import { go, type Game } from '../../lib/router.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { setting } from '../../lib/setting.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { LEVELS } from '../../lib/table/names';
  import { toast } from '../../lib/toast.svelte';
  import type { NewTable, TableLink } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  const level = setting<(typeof LEVELS)[number]>('bot-level', 'strong');
  const target = setting('bot-tichu-target', 1000);
  const players = setting('bot-parade-players', 4);
  let starting = $state(false);

  const numbers = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

  async function start() {
    const size = game === 'tichu' ? { options: { target: target.value } } : { players: players.value };
    const body: Partial<NewTable> = { game, name: playerName.value, bots: level.value, ...size };
    starting = true;
    try {
      const { id } = await api<TableLink>('/tables', { body });
      go(`/t/${id}`);
    } catch (error) {
      toast(explain(error), { tone: 'bad' });
      starting = false;
    }
  }
</script>

<Sheet title={t('home-play', { game: t(`ui-${game}`) })} {onclose}>
  <div class="choice">
    <span class="muted">{t('home-level')}</span>
    <Segments
      label={t('home-level')}
      options={LEVELS.map((value) => ({ value, label: t(`ui-level-${value}`) }))}
      bind:value={level.value}
    />
    {#if game === 'tichu'}
      <span class="muted">{t('home-target')}</span>
      <Segments label={t('home-target')} options={numbers([300, 500, 1000])} bind:value={target.value} />
    {:else}
      <span class="muted">{t('home-players')}</span>
      <Segments label={t('home-players')} options={numbers([2, 3, 4, 5, 6])} bind:value={players.value} />
    {/if}
  </div>
  <Button
    variant="primary"
    size="large"
    icon="bot"
    data-testid="play-bots"
    disabled={starting}
    onclick={start}
  >
    {t('home-with-bots')}
  </Button>
  <hr />
  <Button size="large" icon="people" data-testid="play-friends" href="#/new/{game}">
    {t('home-with-friends')}
  </Button>
</Sheet>

<style>
  .choice {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    font-size: var(--text-s);
  }
  hr {
    width: 100%;
    margin: 0;
    border: solid var(--line);
    border-width: 1px 0 0;
  }
</style>
