<!-- @component The form for a tournament. Fixed pairs are ticked two by two. -->
<script lang="ts">
  import { GAME_SPECS } from '../../../games';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { hasServer } from '../../../lib/network.svelte';
  import { Refused } from '../../../lib/refused';
  import { go } from '../../../lib/router.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { Choice, OptionField } from '../../lobby';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { membersNamed, newRecordId, readOptions, readTitle, type Write } from '../log/edits';
  import { FORMATS, LIMITS, type Format, type Tournament } from '../log/records';
  import MemberChips from '../MemberChips.svelte';
  import { shuffled } from '../seating/matching';
  import { mostTurns, PLAYERS, usualTurns } from '../seating/tournament';
  import { entrantSize } from './entries';
  import { nextTurnWrites } from './progress';

  let { club }: { club: Club } = $props();

  const { name: game, options } = GAME_SPECS.find(({ teams }) => teams) ?? GAME_SPECS[0];
  /** The options that say how long a match is. The others are the club's house rules. */
  const lengths = options.filter(
    (option) => option.kind === 'number' && (!option.advanced || option.replaces),
  );

  const kept = halfDone('tournament', () => ({
    name: '',
    format: 'swiss' as Format,
    /** With fixed pairs, each two in a row are one. An empty place waits for the next tick. */
    picked: [] as string[],
    options: { ...club.reading.about.options[game] },
    turns: 0,
  }));
  const form = $derived(kept.value);
  const size = $derived(entrantSize(form.format));
  const isPairs = $derived(size > 1);
  const players = $derived(form.picked.filter(Boolean));
  const count = $derived(Math.max(isPairs ? 2 : PLAYERS.least, Math.floor(players.length / size)));
  const most = $derived(mostTurns(form.format, count));
  const turns = $derived(
    form.format === 'robin' ? most : Math.min(most, form.turns || usualTurns(form.format, count)),
  );

  function toggle(id: string) {
    const place = form.picked.indexOf(form.picked.includes(id) ? id : '');
    if (place < 0) form.picked.push(id);
    else form.picked[place] = form.picked[place] ? '' : id;
  }

  function add(names: string[]) {
    let added: string[] = [];
    const isDone = act(club, () => {
      const { ids, writes } = membersNamed(club.reading, names);
      added = ids;
      return writes;
    });
    if (isDone) for (const id of added) if (!form.picked.includes(id)) toggle(id);
    return isDone;
  }

  /** Throws `Refused`. */
  function read(): Tournament {
    const name = readTitle(form.name);
    if (players.length < PLAYERS.least || players.length > PLAYERS.most)
      throw new Refused('club_tournament_size', PLAYERS);

    const entrants = form.picked
      .flatMap((_, place) => (place % size ? [] : [form.picked.slice(place, place + size).filter(Boolean)]))
      .filter(({ length }) => length);
    const alone = entrants.find(({ length }) => length < size);
    if (alone) throw new Refused('club_partner_needed', { name: club.reading.members.get(alone[0])?.name });
    // The order of the entrants decides the first round.
    return {
      name,
      game,
      format: form.format,
      entrants: shuffled(entrants, Math.random),
      options: readOptions(game, form.options),
      turns,
    };
  }

  function start() {
    const id = newRecordId();
    function writes(): Write[] {
      const tournament = read();
      return [[`tournament:${id}`, tournament], ...nextTurnWrites(club.reading, { ...tournament, id })];
    }
    if (!act(club, writes)) return;
    kept.clear();
    if (hasServer) club.share();
    go(clubPath(club.id, `tournament/${id}`), { replace: true });
  }
</script>

<div class="club-columns">
  <section class="club-panel">
    <h2>{t('club-new-tournament')}</h2>
    <label class="club-field">
      {t('club-tournament-name')}
      <input
        bind:value={form.name}
        maxlength={LIMITS.name}
        autocomplete="off"
        data-testid="tournament-name"
      />
    </label>
    <Choice
      label={t('club-format')}
      detail={t(`club-format-${form.format}-detail`)}
      values={FORMATS}
      name={(format) => t(`club-format-${format}`)}
      bind:value={form.format}
    />
    {#each lengths as option (option.name)}<OptionField {game} {option} bind:values={form.options} />{/each}
  </section>
  <section class="club-panel">
    <h2>{t('club-entrants', { count: players.length })}</h2>
    {#if isPairs}<p class="club-note">{t('club-pairs-detail')}</p>{/if}
    <MemberChips
      {club}
      ticked={players}
      badge={isPairs ? (id) => String(Math.floor(form.picked.indexOf(id) / 2) + 1) : undefined}
      ontoggle={toggle}
      onnames={add}
    />
    <label class="club-field">
      {t('club-turns')}
      <select
        bind:value={() => turns, (chosen) => (form.turns = chosen)}
        disabled={form.format === 'robin'}
        data-testid="turns"
      >
        {#each { length: most }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
      </select>
    </label>
    <Button variant="primary" size="large" icon="trophy" onclick={start} data-testid="start-tournament">
      {t('club-start-tournament')}
    </Button>
  </section>
</div>
