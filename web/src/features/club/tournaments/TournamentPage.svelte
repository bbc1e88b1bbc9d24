<!-- @component A tournament: this round's tables, the standings and the earlier rounds. It prints as pairings or as the result. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import Tables from '../evening/Tables.svelte';
  import type { Write } from '../log/edits';
  import type { Tournament, WithId } from '../log/records';
  import { byePoints, type Entrant } from '../ranking/entrants';
  import { PLAYERS } from '../seating/tournament';
  import { dayName, optionsLine, sideName } from '../words';
  import EntrantsTable from './EntrantsTable.svelte';
  import { takesLateEntry, withdrawalWrites } from './entries';
  import LateEntry from './LateEntry.svelte';
  import { nextTurnWrites, progressOf } from './progress';

  let { club, item }: { club: Club; item: string } = $props();

  const { reading } = $derived(club);
  const found = $derived(reading.tournaments.find(({ id }) => id === item));
  let picked = $state.raw<Entrant>();
  let isEntering = $state(false);
  let printed = $state<'pairings' | 'result'>();

  async function print(what: typeof printed) {
    printed = what;
    await tick();
    window.print();
  }

  function withdraw(tournament: WithId<Tournament>, entrant: Entrant) {
    const done = t(entrant.withdrawn ? 'club-returned' : 'club-has-withdrawn', {
      name: sideName(reading, entrant.ids),
    });
    if (act(club, () => withdrawalWrites(reading, tournament, entrant), done)) picked = undefined;
  }

  const endAfter = ({ id, ...tournament }: WithId<Tournament>, turns: number): Write[] => [
    [`tournament:${id}`, { ...tournament, turns }],
  ];
</script>

{#if !found}
  <p role="alert">{t('club-no-tournament')}</p>
{:else}
  {const tournament = $derived(found)}
  {const { tables, open, turn, isOver } = $derived(progressOf(reading, tournament))}
  {const { name, format, turns, game, options } = $derived(tournament)}
  {const inTurn = (wanted: number) => tables.filter((table) => table.turn === wanted)}
  <header>
    <h2>{name}</h2>
    <p class="club-note">
      {[
        t(`club-format-${format}`),
        optionsLine(game, PLAYERS.least, options),
        tables[0] && dayName(tables[0].day),
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </header>
  <div class={['parts', { isOver }]}>
    <section class={['stack', { 'no-print': printed === 'result' }]} data-testid="pairings">
      <h3 data-testid="turn">{t('club-turn-of', { turn, turns })}</h3>
      <Tables {club} tables={[...open.filter((table) => table.turn < turn), ...inTurn(turn)]} />
      {#if club.isOrganiser && turn < turns}
        <div class="club-buttons no-print">
          <Button
            variant="primary"
            size="large"
            icon="shuffle"
            dimmed={open.length > 0}
            onclick={() =>
              act(club, () => nextTurnWrites(reading, tournament), t('club-seated')) && scrollTo(0, 0)}
            data-testid="next-turn"
          >
            {t('club-pair-turn', { turn: turn + 1 })}
          </Button>
        </div>
      {/if}
    </section>
    <section
      class={['club-panel', { 'no-print': printed === 'pairings' }]}
      data-testid="tournament-standings"
    >
      <h2>{t(isOver ? 'club-final-standings' : 'club-tab-standings')}</h2>
      <EntrantsTable
        {club}
        {tournament}
        {isOver}
        onpick={club.isOrganiser ? (entrant) => (picked = entrant) : undefined}
      />
      <p class="club-note">
        {t('club-points-detail', { bye: byePoints(format) })}
        {t(format === 'swiss' ? 'club-ties-swiss' : 'club-ties')}
        {#if club.isOrganiser && !isOver}<span class="no-print">{t('club-withdraw-hint')}</span>{/if}
      </p>
    </section>
  </div>
  <div class="no-print">
    {#each { length: Math.max(0, turn - 1) }, index (index)}
      {const earlier = $derived(turn - 1 - index)}
      <Fold label={t('club-turn-of', { turn: earlier, turns })} id="turn-{earlier}">
        <Tables {club} tables={inTurn(earlier)} />
      </Fold>
    {/each}
  </div>
  <div class="club-buttons no-print">
    <Button icon="print" onclick={() => print('pairings')} data-testid="print-pairings">
      {t('club-print-pairings')}
    </Button>
    <Button icon="print" onclick={() => print('result')} data-testid="print-result">
      {t('club-print-result')}
    </Button>
    <Button icon="eye" href="#{clubPath(club.id, `screen/${item}`)}" data-testid="big-screen">
      {t('club-big-screen')}
    </Button>
    {#if club.isOrganiser && takesLateEntry(reading, tournament)}
      <Button icon="plus" onclick={() => (isEntering = true)} data-testid="late-entry">
        {t('club-late-entry')}
      </Button>
    {/if}
    {#if club.isOrganiser && turn < turns}
      <Button onclick={() => act(club, () => endAfter(tournament, turn), t('club-shortened'))}>
        {t('club-end-after')}
      </Button>
    {/if}
  </div>
  {#if isEntering}
    <LateEntry {club} {tournament} onclose={() => (isEntering = false)} />
  {:else if picked}
    {const entrant = $derived(picked)}
    <Sheet title={sideName(reading, entrant.ids)} onclose={() => (picked = undefined)}>
      <p>{t(entrant.withdrawn ? 'club-return-detail' : 'club-withdraw-detail')}</p>
      {#if format === 'robin' && !entrant.withdrawn}<p>{t('club-withdraw-robin')}</p>{/if}
      <Button
        variant={entrant.withdrawn ? 'primary' : 'danger'}
        onclick={() => withdraw(tournament, entrant)}
        data-testid="withdraw"
      >
        {t(entrant.withdrawn ? 'club-return' : 'club-withdraw')}
      </Button>
    </Sheet>
  {/if}
{/if}

<style>
  header {
    overflow-wrap: anywhere;
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-5);
    align-items: start;
  }
  @media screen and (min-width: 1000px) {
    .parts {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
  }
  @media (max-width: 999px) {
    .isOver > :first-child {
      order: 1;
    }
  }
</style>
