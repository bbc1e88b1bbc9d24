<!-- @component What else lies on the table: the collections, the pile and the last round. -->
<script lang="ts">
  import { playerCounts } from '../../../lib/declaration';
  import type { PositionProps } from '../../../lib/position';
  import { t } from '../../../lib/words.svelte';
  import Select from '../../../ui/Select.svelte';
  import { DECLARATION } from '../declaration';
  import { isKeeping, playersOf, type ParadeAsked } from './asked';
  import Place from './Place.svelte';

  let { asked, onchange, onfill }: PositionProps<ParadeAsked> = $props();

  const LARGEST_PILE = 50;

  const seats = $derived([...Array(playersOf(asked)).keys()]);
  const unsaid = $derived({ value: undefined, label: t('position-unsaid') });

  function seat(players: number) {
    const last_turns = asked.last_turns && Math.min(asked.last_turns, players);
    onchange({ players, collections: asked.collections?.slice(0, players), last_turns });
  }
</script>

<Select
  id="players"
  label={t('position-players')}
  value={seats.length}
  options={playerCounts(DECLARATION).map((value) => ({ value, label: String(value) }))}
  onchange={seat}
/>
{#each seats as place (place)}<Place {asked} place={String(place)} {onfill} />{/each}
{#if !isKeeping(asked)}
  <Select
    id="pile"
    label={t('position-pile')}
    value={asked.pile}
    options={[
      unsaid,
      ...[...Array(LARGEST_PILE + 1).keys()].map((value) => ({ value, label: String(value) })),
    ]}
    onchange={(pile) => onchange({ pile })}
  />
  <Select
    id="last-turns"
    label={t('position-last-round')}
    value={asked.last_turns}
    options={[
      unsaid,
      ...seats.map((after) => ({ value: after + 1, label: t('position-turns-after', { after }) })),
    ]}
    onchange={(last_turns) => onchange({ last_turns })}
  />
{/if}
