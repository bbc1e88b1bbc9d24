<!-- @component A member's partners, or rivals. -->
<script lang="ts">
  import { percent } from '../../pad';
  import { t } from '../../../lib/words.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { nameOf } from '../words';
  import type { Company } from './standings';

  let { club, kind, company }: { club: Club; kind: 'partners' | 'rivals'; company: Company[] } = $props();

  let shown = $state(5);
</script>

<section class="club-panel" data-testid={kind}>
  <h2>{t(`club-${kind}`)}</h2>
  <ul class="club-list">
    {#each company.slice(0, shown) as { id, played, wins } (id)}
      <li>
        <a class="club-line numeric" href="#{clubPath(club.id, `member/${id}`)}">
          <b>{nameOf(club.reading, id)}</b>
          <span>{t(`club-${kind}-record`, { played, wins })}</span>
          <small>{percent(wins, played)}</small>
        </a>
      </li>
    {/each}
  </ul>
  <ShowMore bind:shown count={company.length} />
</section>
