<!-- @component One member: figures, the rating over time, partners, rivals and matches. -->
<script lang="ts">
  import { signed } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { padRules, percent } from '../../pad';
  import type { Club } from '../club.svelte';
  import ResultList from '../results/ResultList.svelte';
  import MemberSheet from '../settings/MemberSheet.svelte';
  import Company from './Company.svelte';
  import RatingChart from './RatingChart.svelte';
  import { companyOf, standingsOf } from './standings';
  import { viewOf } from './view.svelte';
  import ViewChoice from './ViewChoice.svelte';

  let { club, item }: { club: Club; item: string } = $props();

  let isEditing = $state(false);
  const id = $derived(club.reading.memberOf(item));
  const member = $derived(club.reading.members.get(id));
  const view = $derived(viewOf(club));
  const standings = $derived(standingsOf(club.reading, view.results));
  const row = $derived(standings.find((each) => each.id === id));
  const own = $derived(view.results.filter(({ sides }) => sides.flat().includes(id)));
  const { partners, rivals } = $derived(companyOf(id, own));
</script>

{#snippet figure(name: string, value: string | number, detail?: string)}
  <div>
    <dt class="club-note">{name}</dt>
    <dd><b class="numeric">{value}</b> <small class="muted">{detail}</small></dd>
  </div>
{/snippet}

{#if !member}
  <p role="alert">{t('club-no-member')}</p>
{:else}
  <div class="club-line">
    <h2>
      {member.name}{#if member.retired}<small>{t('club-retired')}</small>{/if}
    </h2>
    {#if club.isOrganiser}<Button icon="edit" onclick={() => (isEditing = true)} data-testid="edit-member">
        {t('club-edit')}
      </Button>{/if}
  </div>
  <ViewChoice {club} {view} />
  {#if !row}
    <p class="club-panel">{t('club-no-results')}</p>
  {:else}
    <div class="club-columns">
      <div class="stack">
        <section class="club-panel">
          <dl>
            {@render figure(
              t('club-rating'),
              row.rating,
              row.provisional ? t('club-provisional') : t('pad-place', { place: standings.indexOf(row) + 1 }),
            )}
            {@render figure(t('club-wins'), `${row.wins}/${row.played}`, percent(row.wins, row.played))}
            {@render figure(t('club-difference'), signed(row.difference))}
            {#each row.rounds ? padRules(view.game).tallyColumns : [] as { heading, cell } (heading)}
              {@render figure(t(heading), cell(row).value, cell(row).detail)}
            {/each}
          </dl>
          <RatingChart ratings={row.ratings} from={own[0].day} to={own[own.length - 1].day} />
        </section>
        {#if partners.length}<Company {club} kind="partners" company={partners} />{/if}
        <Company {club} kind="rivals" company={rivals} />
      </div>
      <ResultList {club} results={own} first={10} />
    </div>
  {/if}
  {#if isEditing}<MemberSheet {club} {member} onclose={() => (isEditing = false)} />{/if}
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  h2 small {
    font-size: var(--text-s);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
    margin: 0;
  }
  dd {
    margin: 0;
    line-height: 1.2;
  }
  dd b {
    display: block;
    font-size: var(--text-l);
  }
</style>
