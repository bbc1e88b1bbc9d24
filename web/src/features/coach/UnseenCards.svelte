<!-- @component Where the unseen cards probably lie: a row for each kind of card, and a column for each seat. -->
<script lang="ts">
  import type { Unseen } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Cards from './Cards.svelte';

  let { unseen, names }: { unseen: Unseen; names: string[] } = $props();
</script>

<p class="muted">{t('board-unseen-about')}</p>
<table class="numeric">
  <thead>
    <tr>
      <td style:width="40%"></td>
      {#each unseen.seats as seat (seat)}<th scope="col">{names[seat]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each unseen.rows as { cards, chances } (cards[0])}
      <tr>
        <th scope="row"><Cards {cards} /></th>
        {#each chances as chance, place (place)}
          <td style:background="rgb(244 189 79 / {chance * 0.55})">{Math.round(100 * chance)}%</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  p,
  table {
    font-size: 0.8125rem;
  }
  table {
    --card-w: 26px;
    width: 100%;
    table-layout: fixed;
    text-align: center;
  }
  thead th {
    overflow-wrap: anywhere;
  }
  td {
    border-radius: 4px;
  }
</style>
