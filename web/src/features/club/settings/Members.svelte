<!-- @component The members, for the organiser to add to and change. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { membersNamed } from '../log/edits';
  import NamesField from '../NamesField.svelte';
  import { byName } from '../words';
  import MemberSheet from './MemberSheet.svelte';

  let { club }: { club: Club } = $props();

  const members = $derived(
    byName(club.reading).sort((a, b) => Number(a.retired ?? false) - Number(b.retired ?? false)),
  );
  let shown = $state(30);
  let edited = $state('');
  const member = $derived(club.reading.members.get(edited));
</script>

<section class="club-panel">
  <h2>{t('club-members', { count: members.length })}</h2>
  <NamesField
    onnames={(names) => act(club, () => membersNamed(club.reading, names).writes, t('club-saved'))}
  />
  <ul class="club-list">
    {#each members.slice(0, shown) as { id, name, retired } (id)}
      <li>
        <button type="button" class="club-line" onclick={() => (edited = id)} data-testid="member">
          <span>
            {name}{#if retired}<small>{t('club-retired')}</small>{/if}
          </span>
          <Icon name="edit" />
        </button>
      </li>
    {/each}
  </ul>
  <ShowMore bind:shown count={members.length} />
</section>

{#if member}<MemberSheet {club} {member} onclose={() => (edited = '')} />{/if}
