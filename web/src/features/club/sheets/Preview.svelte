<!-- @component What was understood of a sheet, for the organiser to correct and confirm. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainRefused, teamName } from '../../pad';
  import { attempt, Refused } from '../../../lib/refused';
  import { closeOnBack, go } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Asking from '../../../ui/Asking.svelte';
  import Button from '../../../ui/Button.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath, keepClub } from '../clubs';
  import GameChoice from '../GameChoice.svelte';
  import { newResults, nicknamesIn, resultWrites } from '../log/adding';
  import { checkLimits, editsFor, knownNames, newAbout } from '../log/edits';
  import { placesBy, readClub, type ClubReading } from '../log/reading';
  import { LIMITS } from '../log/records';
  import { choose } from '../ranking/view.svelte';
  import { isUsualEnd } from '../results/entry';
  import Sides from '../results/Sides.svelte';
  import { dayName } from '../words';
  import Columns from './Columns.svelte';
  import DateQuestions from './DateQuestions.svelte';
  import { firstChoice, understand } from './matches';
  import NameMatching from './NameMatching.svelte';
  import type { Aliases } from './names';
  import type { Sheet } from './sheet';
  import { suggest } from './suggest';

  interface Props {
    /** Without one, a new club is started. */
    club?: Club;
    title: string;
    sheets: Sheet[];
    oncancel: () => void;
    ondone: () => void;
  }

  let { club, title, sheets, oncancel, ondone }: Props = $props();

  const members = untrack(() => (club ? [...knownNames(club.reading).keys()] : []));
  let { sheet, layout } = $derived(firstChoice(sheets, members));
  let aliases = $state.raw<Aliases>({});
  let name = $state(untrack(() => [...title].slice(0, LIMITS.name).join('').trim() || t('club-my-club')));
  let [shownMatches, shownLeftOut, takesUnusual] = $state([5, 5, true]);
  /** Once the organiser has touched the columns, the page changes only when they say so. */
  let answering = $state<boolean>();
  let refused = $state.raw<Refused>();

  const found = $derived(understand(sheet, layout, aliases));
  const isAsking = $derived(answering ?? found.doubts.length > 0);
  const options = $derived(club?.reading.about.options[layout.game]);
  const unusual = $derived(
    new Set(found.matches.filter(({ game, scores }) => !isUsualEnd(game, scores, options))),
  );
  const matches = $derived(found.matches.filter((match) => takesUnusual || !unusual.has(match)));
  const fresh = $derived(newResults(club?.reading, matches));
  const unused = $derived(layout.headings.filter((heading, at) => heading && layout.roles[at] === 'skip'));
  const undated = $derived(found.waiting.find(({ code }) => code !== 'sheet_team_needed'));
  const leftOut = $derived(found.leftOut.filter(({ code }) => code !== undated?.code));

  $effect(() => closeOnBack(oncancel));

  function begin(choice: ReturnType<typeof firstChoice>) {
    [sheet, layout, answering, refused] = [choice.sheet, choice.layout, undefined, undefined];
  }

  /** Throws `Refused`. */
  function writesFor(reading: ClubReading) {
    if (undated) throw new Refused(undated.code);
    if (!fresh.size) throw new Refused(matches.length ? 'sheet_all_known' : 'sheet_nothing');
    const writes = resultWrites(reading, fresh, nicknamesIn(matches));
    checkLimits(reading, writes);
    return writes;
  }

  function startingEdits() {
    const opening = editsFor([['club', newAbout(name)]]);
    const reading = readClub(opening) as ClubReading;
    return [...opening, ...editsFor(writesFor(reading), reading)];
  }

  async function confirm() {
    const [done, game] = [t('sheet-imported', { count: fresh.size }), layout.game];
    const made = attempt(() =>
      club ? { club, writes: writesFor(club.reading) } : { edits: startingEdits() },
    );
    if (made instanceof Refused) return void (refused = made);
    const into = made.edits ? await keepClub(made.edits, { role: 'organiser' }) : made.club;
    if (made.edits) toast(done);
    else act(into, () => made.writes, done);
    ondone();
    choose(into, { game, season: 'all' });
    go(clubPath(into.id), { replace: Boolean(club) });
  }
</script>

{#snippet columns()}
  <GameChoice
    game={layout.game}
    onchange={(game) => begin({ sheet, layout: suggest(sheet, game, members) })}
  />
  <Columns {sheet} bind:layout={() => layout, (changed) => ([answering, layout] = [isAsking, changed])} />
{/snippet}

{#if sheets.length > 1}
  <label class="club-field" style:flex="none">
    {t('sheet-source')}
    <select
      bind:value={() => sheets.indexOf(sheet), (at) => begin(firstChoice([sheets[at]], members))}
      data-testid="source"
    >
      {#each sheets as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
{/if}
{#if sheet.isTurned}<p class="club-note">{t('sheet-turned')}</p>{/if}
{#if isAsking}
  <Asking title={t('sheet-look')}>
    {#each found.doubts as why (why)}<p>{explainRefused(why)}</p>{/each}
  </Asking>
  <div class="club-cards">{@render columns()}</div>
  <div class="club-buttons">
    <Button onclick={oncancel}>{t('ui-cancel')}</Button>
    <Button
      variant="primary"
      size="large"
      onclick={() => ((answering = false), scrollTo(0, 0))}
      data-testid="show-matches"
    >
      {t('sheet-show')}
    </Button>
  </div>
{:else}
  <div class="club-columns">
    <section class="club-panel">
      <h2 data-testid="understood">
        {found.waiting.length && !matches.length
          ? t('sheet-asking')
          : t('sheet-found', { count: matches.length, game: t(`ui-${layout.game}`) })}
      </h2>
      {#if fresh.size < matches.length}<p>{t('sheet-known', { count: matches.length - fresh.size })}</p>{/if}
      <DateQuestions {sheet} bind:layout />
      {#if unusual.size}
        {const some = $derived(
          [...unusual]
            .slice(0, 5)
            .map(({ row, scores }) => `${t('sheet-row', { row })} (${scores.join(' : ')})`),
        )}
        <p role="alert" data-testid="unusual">
          {t('sheet-unusual', { count: unusual.size, rows: some.join(', ') })}
        </p>
        <Switch label={t('sheet-take-unusual')} bind:checked={takesUnusual} />
      {/if}
      <ul class="club-list">
        {#each matches.slice(0, shownMatches) as { row, game, day, sides, scores, places } (row)}
          <li class="club-line" data-testid="previewed">
            <span>
              <small>{t('sheet-row', { row })} · {dayName(day)}</small>
              <Sides names={sides.map(teamName)} {scores} places={places ?? placesBy(game, scores)} />
            </span>
          </li>
        {/each}
      </ul>
      <ShowMore bind:shown={shownMatches} count={matches.length} />
      {#if matches.length && unused.length}
        <p class="club-note" data-testid="unused">
          {t('sheet-unused', { columns: unused.slice(0, 12).join(', ') })}
        </p>
      {/if}
    </section>
    <div class="stack">
      <NameMatching {club} {found} bind:aliases />
      {#if leftOut.length}
        <section class="club-panel">
          <h2>{t('sheet-left-out', { count: leftOut.length })}</h2>
          {#each leftOut.slice(0, shownLeftOut) as why (why)}
            <p class="club-note" data-testid="left-out">{explainRefused(why)}</p>
          {/each}
          <ShowMore bind:shown={shownLeftOut} count={leftOut.length} />
        </section>
      {/if}
      <Fold label={t('sheet-columns')} id="columns">{@render columns()}</Fold>
      {#if !club}
        <label class="club-field">
          {t('club-club-name')}
          <input bind:value={name} maxlength={LIMITS.name} autocomplete="off" data-testid="club-name" />
        </label>
      {/if}
      <Reason {refused} />
      <div class="club-buttons">
        <Button onclick={oncancel}>{t('ui-cancel')}</Button>
        <Button
          variant="primary"
          size="large"
          dimmed={!fresh.size || !!undated}
          onclick={confirm}
          data-testid="confirm-import"
        >
          {t('sheet-confirm', { count: fresh.size })}
        </Button>
      </div>
    </div>
  </div>
{/if}
