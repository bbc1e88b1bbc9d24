<!-- @component The cards that lie before each player, as at a real table. -->
<script lang="ts">
  import type { Player } from '../../../lib/table/driver';
  import type { ParadeView } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import { ofColour, seatOrder } from './seats';
  import Spread from './Spread.svelte';

  let { view, players }: { view: ParadeView; players: Player[] } = $props();

  const leadOfTwo = $derived(view.two_player_lead && players.length === 2);
</script>

<p class="muted">{t('parade-scoring')} {leadOfTwo ? t('parade-lead-of-two') : ''}</p>
{#each seatOrder(view) as seat (seat)}
  <section>
    <h3>
      {players[seat].name}
      <span class="numeric">{t('parade-points', { points: view.score.totals[seat] })}</span>
    </h3>
    <div class="colours">
      {#each view.score.colours as { colour, counts, points, majority } (colour)}
        {#if counts[seat]}
          <div class={['colour', { majority: majority.includes(seat) }]}>
            <Spread cards={ofColour(view.collections[seat], colour)} />
            <small>
              {t('parade-points-short', { points: points[seat] })}
              {#if majority.includes(seat)}· {t('parade-majority')}{/if}
            </small>
          </div>
        {/if}
      {/each}
      {#if !view.collections[seat].length}<p class="muted">{t('parade-no-cards')}</p>{/if}
    </div>
  </section>
{/each}

<style>
  p {
    font-size: var(--text-s);
  }
  section {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }
  .colours {
    --card-w: 40px;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .majority small {
    color: var(--accent-text);
    font-weight: 700;
  }
</style>
