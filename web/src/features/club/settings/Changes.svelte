<!-- @component Every change to the club, the latest first. The organiser can undo any, and redo it. -->
<script lang="ts">
  import { dayOf, timeOf } from '../../pad';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { undo } from '../acting';
  import type { Club } from '../club.svelte';
  import { isSet } from '../log/reading';
  import { changeOf } from '../log/versions';
  import { changesIn, describeChange } from './changes';

  let { club }: { club: Club } = $props();

  const changes = $derived(changesIn(club.edits));
  const byId = $derived(new Map(club.edits.map((edit) => [edit.id, edit])));
  let shown = $state(30);
</script>

<section class="club-panel">
  <h2>{t('club-changes')}</h2>
  <ul class="club-list">
    {#each changes.slice(0, shown) as change, place (change[0].id)}
      {const [first] = $derived(change)}
      {const isUndone = $derived(isSet(club.reading, `undone:${changeOf(first)}`))}
      <li class="club-line" data-testid="change">
        <span>
          <small>
            {dayOf(first.at)}
            {timeOf(first.at)}
            {#if isUndone}· {t('club-is-undone')}{/if}
          </small>
          <span class={{ isUndone }}>{describeChange(club.reading, change, byId)}</span>
        </span>
        {#if club.isOrganiser && place < changes.length - 1}
          <Button
            icon={isUndone ? 'redo' : 'undo'}
            label={t(isUndone ? 'pad-redo-nothing' : 'ui-undo')}
            onclick={() => undo(club, changeOf(first), !isUndone)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <ShowMore bind:shown count={changes.length} />
</section>

<style>
  .isUndone {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
