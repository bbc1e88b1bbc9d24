<!-- @component What was understood of a sheet, for the organiser to correct and confirm. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainRefused, teamName } from '../../../lib/pad/describe';
  import { attempt, Refused } from '../../../lib/refused';
  import { closeOnBack, go } from '../../../lib/router.svelte';
  import { toast } from '../../../lib/toast.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath, keepClub } from '../clubs';
  import GameChoice from '../GameChoice.svelte';
  import { newResults, nicknamesIn, resultWrites } from '../log/adding';
  import { checkLimits, editsFor, newAbout } from '../log/edits';
  import { placesBy, readClub, type ClubReading } from '../log/reading';
  import { LIMITS } from '../log/records';
  import { choose } from '../ranking/view.svelte';
  import Sides from '../results/Sides.svelte';
  import { dayName } from '../words';
  import type { Source } from './cells';
  import Columns from './Columns.svelte';
  import DateQuestions from './DateQuestions.svelte';
  import { guess, type Guess } from './guess';
  import { understand } from './matches';
  import NameMatching from './NameMatching.svelte';
  import type { Aliases } from './names';

  interface Props {
    /** Without one, a new club is started. */
    club?: Club;
    title: string;
    sources: Source[];
    guesses: Guess[];
    oncancel: () => void;
    ondone: () => void;
  }

  let { club, title, sources, guesses, oncancel, ondone }: Props = $props();

  const best = untrack(() =>
    guesses.findIndex(({ merit }) => guesses.every((other) => other.merit <= merit)),
  );
  let source = $state(best);
  let { rows, layout, isTurned } = $derived(guesses[source]);
  let aliases = $state.raw<Aliases>({});
  let name = $state(untrack(() => [...title].slice(0, LIMITS.name).join('').trim() || t('club-my-club')));
  let [shownMatches, shownLeftOut] = $state([5, 5]);
  let refused = $state.raw<Refused>();

  const { matches, leftOut } = $derived(understand(rows, layout, aliases));
  const fresh = $derived(newResults(club?.reading, matches));
  const unused = $derived(
    layout.headings.filter((heading, column) => heading && layout.roles[column] === 'skip'),
  );
  const isWaiting = ({ code }: Refused) => code.endsWith('_needed');
  const listed = $derived(leftOut.filter((why) => !isWaiting(why)));
  const isAsking = $derived(
    !matches.length && leftOut.some((why) => isWaiting(why) || why.code === 'sheet_team_unknown'),
  );
  const isUnclear = untrack(() => !matches.length && !isAsking);

  $effect(() => closeOnBack(oncancel));

  /** Throws `Refused`. */
  function writesFor(reading: ClubReading) {
    const waiting = leftOut.find(isWaiting);
    if (waiting) throw new Refused(waiting.code);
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
    go(clubPath(into.id), { replace: true });
  }
</script>

<div class="club-columns">
  <section class="club-panel">
    <h2 data-testid="understood">
      {isAsking
        ? t('sheet-asking')
        : t('sheet-found', { count: matches.length, game: t(`ui-${layout.game}`) })}
    </h2>
    {#if isUnclear && !matches.length}<p role="alert">{t('refusal-sheet_nothing')}</p>{/if}
    {#if fresh.size < matches.length}<p>{t('sheet-known', { count: matches.length - fresh.size })}</p>{/if}
    {#if sources.length > 1}
      <label class="club-field">
        {t('sheet-source')}
        <select bind:value={source} data-testid="source">
          {#each sources as { name }, index (index)}<option value={index}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if isTurned}<p class="club-note">{t('sheet-turned')}</p>{/if}
    <DateQuestions {rows} bind:layout />
    <ul class="club-list">
      {#each matches.slice(0, shownMatches) as { row, game, day, sides, scores } (row)}
        <li class="club-line" data-testid="previewed">
          <span>
            <small>{t('sheet-row', { row })} · {dayName(day)}</small>
            <Sides names={sides.map(teamName)} {scores} places={placesBy(game, scores)} />
          </span>
        </li>
      {/each}
    </ul>
    <ShowMore bind:shown={shownMatches} count={matches.length} />
    {#if matches.length && unused.length}<p class="club-note" data-testid="unused">
        {t('sheet-unused', { columns: unused.slice(0, 12).join(', ') })}
      </p>{/if}
  </section>
  <div class="stack">
    <NameMatching {club} {rows} {layout} bind:aliases />
    {#if listed.length}
      <section class="club-panel">
        <h2>{t('sheet-left-out', { count: listed.length })}</h2>
        {#each listed.slice(0, shownLeftOut) as why (why)}<p class="club-note" data-testid="left-out">
            {explainRefused(why)}
          </p>{/each}
        <ShowMore bind:shown={shownLeftOut} count={listed.length} />
      </section>
    {/if}
    <Fold label={t('sheet-columns')} id="columns" open={isUnclear}>
      <GameChoice game={layout.game} onchange={(game) => ({ rows, layout } = guess(sources[source], game))} />
      <Columns {rows} bind:layout />
    </Fold>
    {#if !club}
      <label class="club-field">
        {t('club-club-name')}<input
          bind:value={name}
          maxlength={LIMITS.name}
          autocomplete="off"
          data-testid="club-name"
        />
      </label>
    {/if}
    <Reason {refused} />
    <div class="club-buttons">
      <Button onclick={oncancel}>{t('ui-cancel')}</Button>
      <Button
        variant="primary"
        size="large"
        dimmed={!fresh.size || leftOut.some(isWaiting)}
        onclick={confirm}
        data-testid="confirm-import"
      >
        {t('sheet-confirm', { count: fresh.size })}
      </Button>
    </div>
  </div>
</div>
