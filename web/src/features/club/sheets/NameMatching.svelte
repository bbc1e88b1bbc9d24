<!-- @component Who the names of a sheet are: a team's own name is asked about, and any other can be matched to a member. -->
<script lang="ts">
  import { tidy } from '../../../lib/values';
  import { t } from '../../../lib/words.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import type { Club } from '../club.svelte';
  import { knownNames } from '../log/edits';
  import { byName } from '../words';
  import type { Understood } from './matches';
  import { aliasOf, type Aliases } from './names';

  let { club, found, aliases = $bindable() }: { club?: Club; found: Understood; aliases: Aliases } = $props();

  const id = $props.id();
  const distinct = (names: string[]) => [...new Map(names.map((name) => [tidy(name), name])).values()].sort();
  const teams = $derived(distinct(found.teams));
  const known = $derived(club ? knownNames(club.reading) : new Map());
  const isNew = (name: string) => !known.has(tidy(name));
  const strangers = $derived(distinct(found.matches.flatMap((it) => it.asWritten.flat())).filter(isNew));
  const newcomers = $derived(distinct(strangers.map((name) => aliasOf(name, aliases))).filter(isNew));
  let [shownTeams, shownNames] = $state([10, 30]);

  const answerTo = (text: string) => (Object.hasOwn(aliases, tidy(text)) ? aliases[tidy(text)] : '');
  const answer = (text: string, alias: string) => (aliases = { ...aliases, [tidy(text)]: alias });
</script>

{#if teams.length}
  <section class="club-panel" data-testid="question">
    <h2>{t('sheet-teams')}</h2>
    {#each teams.slice(0, shownTeams) as team (team)}
      <label class="club-field">
        {team}
        <input
          placeholder={t('sheet-team-example')}
          autocomplete="off"
          value={answerTo(team)}
          onchange={(event) => answer(team, event.currentTarget.value)}
          data-testid="team-names"
        />
      </label>
    {/each}
    <ShowMore bind:shown={shownTeams} count={teams.length} />
  </section>
{/if}
{#if strangers.length}
  <Fold
    label={t('sheet-names', { count: newcomers.length })}
    detail={newcomers.slice(0, 20).join(', ') + (newcomers.length > 20 ? '…' : '')}
    id="names-fold"
    open={known.size > 0}
  >
    <p class="club-note">{t('sheet-names-detail')}</p>
    {#each strangers.slice(0, shownNames) as name (name)}
      <label class="name">
        <b>{name}</b>
        <input
          list={id}
          placeholder={t('sheet-new-member')}
          autocomplete="off"
          value={answerTo(name)}
          onchange={(event) => answer(name, event.currentTarget.value)}
          data-testid="match-name"
        />
      </label>
    {/each}
    <ShowMore bind:shown={shownNames} count={strangers.length} />
    <datalist {id}>
      {#each [...(club ? byName(club.reading).map(({ name }) => name) : []), ...strangers] as name, place (place)}<option
          value={name}
        ></option>{/each}
    </datalist>
  </Fold>
{/if}

<style>
  .name {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-2);
    align-items: center;
    overflow-wrap: anywhere;
  }
</style>
