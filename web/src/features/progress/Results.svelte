<!-- @component Results by the opponents' level, and calls. -->
<script lang="ts">
  import type { GameSpec } from '../../lib/game';
  import { signed } from '../../lib/numbers';
  import { t } from '../../lib/words.svelte';
  import { callsIn, resultsByCompany } from './figures';
  import type { SavedGame } from './saved';
  import { named } from './shown';

  let { spec, games, unit }: { spec: GameSpec; games: SavedGame[]; unit: string } = $props();

  const calls = $derived(callsIn(games));
</script>

<section class="panel">
  <h2>{t('progress-results')}</h2>
  <table data-testid="results">
    <thead>
      <tr>
        <th>{t('progress-against')}</th>
        <th>{t('progress-games-won')}</th>
        {#if spec.hasRounds}<th>{t('progress-rounds')}</th>{/if}
        <th>{t('progress-edge')}</th>
      </tr>
    </thead>
    <tbody>
      {#each resultsByCompany(spec, games) as { company, won, finished, rounds, edge } (company)}
        <tr>
          <th scope="row">
            {t(`${['mixed', 'people'].includes(company) ? 'progress-' : 'ui-level-'}${company}`)}
          </th>
          <td>{finished ? `${won} / ${finished}` : '–'}</td>
          {#if spec.hasRounds}<td>{rounds}</td>{/if}
          <td>{signed(Math.round(edge) || 0)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <small>{t('progress-edge-detail', { unit })}</small>
  {#if calls.length}
    <table data-testid="calls">
      <thead>
        <tr>
          <th>{t('progress-calls')}</th>
          <th>{t('progress-calls-made')}</th>
          <th>{t('progress-calls-won')}</th>
        </tr>
      </thead>
      <tbody>
        {#each calls as { kind, made, won } (kind)}
          <tr>
            <th scope="row">{named('progress-call-', kind)}</th>
            <td>{made}</td>
            <td>{won} ({Math.round((100 * won) / made)}%)</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>
