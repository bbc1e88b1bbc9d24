<!-- @component Chooses the member for each place of a side. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import type { Club } from '../club.svelte';
  import { byName } from '../words';

  interface Props {
    club: Club;
    names: string[];
    label: (place: number) => string;
    /** By place, a name that the organiser may add as a member. */
    newNames?: string[];
  }

  let { club, names = $bindable(), label, newNames = [] }: Props = $props();

  const members = $derived(
    byName(club.reading).filter(({ name, retired }) => !retired || names.includes(name)),
  );
</script>

<div class="row">
  {#each names.keys() as place (place)}
    <label class="club-field">
      {label(place)}
      <select bind:value={names[place]} data-testid="player">
        <option value="">{t('club-choose')}</option>
        {#if newNames[place]}<option value={newNames[place]}>
            {t('club-new-member', { name: newNames[place] })}
          </option>{/if}
        {#each members as { id, name } (id)}<option value={name}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</div>
