<!-- @component What comes after the lessons: a game against bots. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { expectEngine } from '../../lib/engine/routing';
  import { playerName } from '../../lib/identity';
  import { tableOpener } from '../../lib/table/opening';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { houseOptions } from '../house';

  let { game, variant }: { game: string; variant: 'primary' | 'plain' } = $props();

  /** A beginner needs longer to follow the play, and to spot a bomb. */
  const SETTINGS = { hints: true, window_ms: 3000, pace: 'slow' };

  const { firstGame = {} } = $derived(gameSpec(game));
  const options = $derived({ ...firstGame, ...houseOptions(game) });
  /** A café's own target or number of rounds takes the place of the short one. */
  const isShort = $derived(
    'target' in firstGame && options.target === firstGame.target && !options.fixed_rounds,
  );

  const openTable = tableOpener();
  expectEngine('later');

  async function start() {
    const body = {
      game,
      name: playerName.value,
      bots: 'beginner',
      options,
      settings: SETTINGS,
    };
    await openTable('/tables', body);
  }
</script>

<Button {variant} size="large" icon="bot" data-testid="first-game" onclick={start}>
  {isShort ? t('learn-first-game-short', { target: options.target }) : t('learn-first-game')}
</Button>
