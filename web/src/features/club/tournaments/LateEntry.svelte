<!-- @component Lets a pair, or a player, join a tournament that has begun. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { teamName } from '../../pad';
  import { attempt, Refused } from '../../../lib/refused';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { membersNamed } from '../log/edits';
  import type { Tournament, WithId } from '../log/records';
  import NamesField from '../NamesField.svelte';
  import PlayerFields from '../results/PlayerFields.svelte';
  import { nameOf } from '../words';
  import { entrantSize, lateEntryWrites } from './entries';

  let { club, tournament, onclose }: { club: Club; tournament: WithId<Tournament>; onclose: () => void } =
    $props();

  let names = $state(untrack(() => Array<string>(entrantSize(tournament.format)).fill('')));
  let refused = $state.raw<Refused>();

  /** New members take the places that are still empty. */
  function add(typed: string[]): boolean {
    if (!act(club, () => membersNamed(club.reading, typed).writes)) return false;
    const { ids } = membersNamed(club.reading, typed);
    names = names.map((name) => name || (ids.length ? nameOf(club.reading, ids.splice(0, 1)[0]) : ''));
    return true;
  }

  function enter() {
    const writes = attempt(() => lateEntryWrites(club.reading, tournament, names));
    if (writes instanceof Refused) refused = writes;
    else if (act(club, () => writes, t('club-joined-late', { name: teamName(names) }))) onclose();
  }
</script>

<Sheet title={t('club-late-entry')} {onclose}>
  <p>{t('club-late-entry-detail')}</p>
  <PlayerFields {club} bind:names label={(place) => t('club-player', { number: place + 1 })} />
  <NamesField onnames={add} />
  <Reason {refused} />
  <Button variant="primary" onclick={enter} data-testid="enter-late">{t('club-enter-late')}</Button>
</Sheet>
