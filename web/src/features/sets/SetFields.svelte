<!-- @component What is chosen for a new set: the game, the number of deals, the seats and the bots. -->
<script lang="ts" module>
  import { GAMES, gameSpec } from '../../games';
  import { playerCounts, type Level } from '../../lib/declaration';

  interface Chosen {
    game: string;
    deals: number;
    players: number;
    bots: Level;
  }

  export function usualSet(game: string, deals = 4): Chosen {
    const { players, usual_level } = gameSpec(game);
    return { game, deals, players: players.usual, bots: usual_level };
  }
</script>

<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { offeredLevels } from '../lobby';
  import Field from './Field.svelte';

  let { chosen = $bindable() }: { chosen: Chosen } = $props();

  const DEALS = Array.from({ length: 12 }, (_, index) => index + 1);
  const spec = $derived(gameSpec(chosen.game));
</script>

<Segments
  value={chosen.game}
  options={GAMES.map((value) => ({ value, label: t(`ui-${value}`) }))}
  label={t('sets-game')}
  onchange={(game) => (chosen = usualSet(game, chosen.deals))}
/>
<div>
  <Field label={t('sets-how-many')}>
    <select bind:value={chosen.deals} data-testid="deals">
      {#each DEALS as count (count)}<option value={count}>{t('sets-deals', { count })}</option>{/each}
    </select>
  </Field>
  {#if playerCounts(spec).length > 1}
    <Field label={t('sets-table-size')}>
      <select bind:value={chosen.players} data-testid="seats">
        {#each playerCounts(spec) as count (count)}<option value={count}>
            {t('sets-seats', { count })}
          </option>{/each}
      </select>
    </Field>
  {/if}
  <Field label={t('sets-level')}>
    <select bind:value={chosen.bots} data-testid="level">
      {#each offeredLevels(spec) as level (level)}
        <option value={level}>{t(`ui-level-${level}`)}</option>
      {/each}
    </select>
  </Field>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(label) {
    flex: 1 1 6rem;
  }
</style>
