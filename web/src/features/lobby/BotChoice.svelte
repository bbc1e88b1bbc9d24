<!-- @component A bot for a lobby's seat: one of the levels, or one that the server was started with. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { ownBots } from '../../lib/site';
  import { t } from '../../lib/words.svelte';
  import Choice from './Choice.svelte';
  import LevelChoice from './LevelChoice.svelte';
  import type { ChosenBot } from './levels';

  let { game, bot, onchange }: { game: string; bot: ChosenBot; onchange: (bot: ChosenBot) => void } =
    $props();

  const offered = $derived(ownBots(game));
</script>

<LevelChoice
  {game}
  value={bot.own_bot ? null : bot.level}
  onchange={(level) => onchange({ level, own_bot: null })}
/>
{#await offered then names}
  {#if names.length}
    <div class="own" data-testid="own-bots">
      <Choice
        label={t('lobby-own-bots')}
        values={names}
        value={bot.own_bot}
        onchange={(own_bot) => onchange({ level: gameSpec(game).usual_level, own_bot })}
      />
    </div>
  {/if}
{/await}

<style>
  .own :global(.segments) {
    flex-wrap: wrap;
  }
  .own :global(.segments button) {
    flex-basis: auto;
    overflow-wrap: anywhere;
  }
</style>
