<!-- @component Enters a match by its final score, or corrects one. A table's players are given. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../../games';
  import { playerCounts, teamLetter } from '../../../lib/declaration';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { idsOf } from '../../../lib/log/edits';
  import { seatLabel } from '../../pad';
  import { attempt, Refused } from '../../../lib/refused';
  import { same } from '../../../lib/values';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import ScoreField from '../../../ui/ScoreField.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { Choice } from '../../lobby';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { resultWrites } from '../log/adding';
  import { newRecordId, type Write } from '../log/edits';
  import { isDay, today } from '../log/records';
  import { nameOf, sideName } from '../words';
  import { enteringWrites, tableResult } from './entering';
  import { blankSides, checkNames, isUsualEnd, readScores } from './entry';
  import PlayerFields from './PlayerFields.svelte';

  interface Props {
    club: Club;
    /** A result's or a table's. Without it, a new match of `game`. */
    id?: string;
    game?: string;
    onclose: () => void;
  }

  let { club, id: given, game: wanted = '', onclose }: Props = $props();

  const id = untrack(() => given) ?? newRecordId();
  const [table, before] = untrack(() => [club.reading.tables.get(id), club.reading.results.get(id)] as const);
  const game = table?.game ?? before?.game ?? untrack(() => wanted);
  /** What arrives while the sheet is open is not replaced, and so is asked about. */
  const seen = untrack(() => idsOf(club.reading.versions.get(`result:${id}`) ?? []));
  const spec = gameSpec(game);

  function blank() {
    const sides =
      (before ?? table)?.sides.map((ids) => ids.map((each) => nameOf(club.reading, each))) ??
      blankSides(game);
    return {
      sides,
      texts: before?.scores.map(String) ?? sides.map(() => ''),
      day: before ? (before.day ?? '') : today(),
    };
  }

  const kept = halfDone('result', blank, () => JSON.stringify([given, game, before?.scores]));
  const form = $derived(kept.value);
  let refused = $state.raw<Refused>();
  /** Scores that are unusual, or that the club has already, are saved at the second tap. */
  let doubted = $state.raw<number[]>();

  function resize(players: number) {
    form.sides = blankSides(game, players).map((side, index) => form.sides[index] ?? side);
    form.texts = form.sides.map((_, index) => form.texts[index] ?? '');
  }

  function writes(): Write[] {
    if (!table) checkNames(form.sides);
    const scores = readScores(form.texts);
    const isSure = same(scores, doubted) || same(scores, before?.scores);
    doubted = scores;
    if (!isSure && !isUsualEnd(game, scores, table?.options ?? club.reading.about.options[game]))
      throw new Refused('club_unusual_score');
    // What a pad counted stays, unless it is other people who played.
    const { rounds, counts } = (same(form.sides, blank().sides) && before) || {};
    const score = {
      scores,
      places: same(scores, before?.scores) ? before?.places : undefined,
      rounds,
      counts,
    };
    const result = { game, day: isDay(form.day) ? form.day : null, sides: form.sides, ...score };
    const made = table
      ? [tableResult({ ...table, sides: (before ?? table).sides }, score)]
      : enteringWrites(club.reading, resultWrites(club.reading, new Map([[id, result]])), isSure);
    return made.map(([key, value]) => (key === `result:${id}` ? [key, value, seen] : [key, value]));
  }

  function close() {
    kept.clear();
    onclose();
  }

  function save() {
    const made = attempt(writes);
    if (made instanceof Refused) refused = made;
    else if (act(club, () => made, t('club-result-saved'))) close();
  }

  function remove() {
    if (act(club, () => [[`result:${id}`, null, seen]], t('club-result-deleted'))) close();
  }
</script>

<Sheet title={t(before ? 'club-correct' : 'club-final-score')} onclose={close}>
  {#if !table && !spec.teams}
    <Choice
      label={t('lobby-players')}
      values={playerCounts(spec)}
      value={form.sides.length}
      onchange={resize}
    />
  {/if}
  {#each form.sides.keys() as side (side)}
    {#if table}
      <ScoreField
        label={sideName(club.reading, (before ?? table).sides[side])}
        signed={spec.bestScore === 'highest'}
        bind:text={form.texts[side]}
        onenter={save}
      />
    {:else}
      <PlayerFields
        {club}
        bind:names={form.sides[side]}
        label={(place) => seatLabel(spec, side + place * (spec.teams ?? 0))}
      />
      <ScoreField
        label={spec.teams ? t('club-team-score', { letter: teamLetter(side) }) : t('club-score')}
        signed={spec.bestScore === 'highest'}
        bind:text={form.texts[side]}
        onenter={save}
      />
    {/if}
  {/each}
  {#if !table}<label class="club-field">
      {t('club-day')}<input type="date" bind:value={form.day} />
    </label>{/if}
  <Reason {refused} />
  {#snippet footer()}
    <div class="club-buttons">
      {#if before}<Button icon="trash" onclick={remove} data-testid="delete-result">
          {t('ui-delete')}
        </Button>{/if}
      <Button variant="primary" size="large" onclick={save} data-testid="save-result">{t('ui-save')}</Button>
    </div>
  {/snippet}
</Sheet>
