<!-- @component Renames, retires or merges a member. The history stays. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Refused } from '../../../lib/refused';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { LONGEST_NAME } from '../../pad';
  import { act } from '../acting';
  import type { Club } from '../club.svelte';
  import { readMemberName, type Write } from '../log/edits';
  import type { Member, WithId } from '../log/records';
  import { byName, nameOf } from '../words';

  let { club, member, onclose }: { club: Club; member: WithId<Member>; onclose: () => void } = $props();

  const { id, ...before } = untrack(() => member);
  let name = $state(before.name);
  let retired = $state(before.retired ?? false);
  let into = $state('');

  function writes(): Write[] {
    const { reading } = club;
    if (!into)
      return [[`member:${id}`, { name: readMemberName(reading, name, id), retired: retired || undefined }]];
    const together = [
      ...reading.results.values(),
      ...reading.tables.values(),
      ...reading.tournaments.map(({ entrants }) => ({ sides: entrants })),
    ];
    if (together.some(({ sides }) => [id, into].every((each) => sides.flat().includes(each)))) {
      throw new Refused('club_played_together', { one: before.name, other: nameOf(reading, into) });
    }
    return [[`member:${id}`, { ...before, mergedInto: into }]];
  }
</script>

<Sheet title={before.name} {onclose}>
  <label class="club-field">
    {t('club-name')}<input
      bind:value={name}
      maxlength={2 * LONGEST_NAME}
      disabled={Boolean(into)}
      autocomplete="off"
      data-testid="member-name"
    />
  </label>
  <Switch
    label={t('club-retire')}
    detail={t('club-retire-detail')}
    disabled={Boolean(into)}
    bind:checked={retired}
  />
  <label class="club-field">
    {t('club-merge')}
    <select bind:value={into} data-testid="merge-into">
      <option value="">{t('club-no-merge')}</option>
      {#each byName(club.reading).filter((other) => other.id !== id) as other (other.id)}<option
          value={other.id}
        >
          {other.name}
        </option>{/each}
    </select>
  </label>
  {#if into}<p class="club-note">
      {t('club-merge-detail', { one: before.name, other: nameOf(club.reading, into) })}
    </p>{/if}
  {#snippet footer()}
    <Button
      variant="primary"
      size="large"
      wide
      onclick={() => act(club, writes, t('club-saved')) && onclose()}
      data-testid="save-member"
    >
      {t('ui-save')}
    </Button>
  {/snippet}
</Sheet>
