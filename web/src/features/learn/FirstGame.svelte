<!-- @component What comes after the lessons: a game against bots, or with no server the score pad. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { api, explain } from '../../lib/api';
  import { playerName } from '../../lib/identity';
  import { hasServer } from '../../lib/network.svelte';
  import { go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import type { TableLink } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { houseOptions } from '../house/visit.svelte';

  let { game, variant }: { game: string; variant: 'primary' | 'plain' } = $props();

  /** A beginner needs longer to spot a bomb. */
  const SETTINGS = { hints: true, window_ms: 3000 };

  let starting = $state(false);

  async function start() {
    const body = {
      game,
      name: playerName.value,
      bots: 'casual',
      options: { ...gameSpec(game).firstGame, ...houseOptions(game) },
      settings: SETTINGS,
    };
    starting = true;
    try {
      go(`/t/${(await api<TableLink>('/tables', { body })).id}`);
    } catch (error) {
      toast(explain(error), { tone: 'bad' });
      starting = false;
    }
  }
</script>

{#if hasServer}
  <Button {variant} size="large" icon="bot" data-testid="first-game" disabled={starting} onclick={start}>
    {t('learn-first-game')}
  </Button>
{:else}
  <Button {variant} size="large" icon="score" data-testid="to-pad" href="#/pad/{game}">
    {t('learn-real-cards')}
  </Button>
{/if}
