<!-- @component Keeps a club told of its table's pad, and says how far that has got. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { missingFrom } from '../../../lib/pad/log';
  import type { Pad } from '../../../lib/pad/pad.svelte';
  import { same } from '../../../lib/pad/values';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import type { SavedClub } from '../log/saved';
  import { finishedPad } from './finished';
  import { reportOf } from './reporting';

  let { pad, club, clubs }: { pad: Pad; club?: Club; clubs: SavedClub[] } = $props();

  const { match } = $derived(pad.reading);
  const table = $derived(club?.reading.tables.get(pad.saved.club?.table ?? ''));
  const report = $derived(club?.mayEnter ? reportOf(club, pad.saved, match) : undefined);
  const finished = $derived(finishedPad(match));
  const sorted = (scores: number[] = []) => [...scores].sort();

  const state = $derived.by(() => {
    if (!club || !table || !report) return club?.mayEnter ? 'apart' : 'shut-out';
    const result = club.reading.results.get(table.id);
    const isOverruled = club.reading.latest.has(`result:${table.id}`) || finished || (result && !result.live);
    if (
      isOverruled &&
      !missingFrom(club.edits, report).length &&
      !same(sorted(result?.scores), sorted(finished?.scores[0].scores))
    )
      return 'overruled';
    if (!finished) return 'live';
    return club.shared && (club.sync.trouble || !club.sync.isUpToDate) ? 'waiting' : 'arrived';
  });

  $effect(() => club?.follow());
  $effect(() => {
    const edits = report ?? [];
    untrack(() => club?.add(edits));
  });
</script>

{#if club}
  {const back = $derived(
    club.reading.tournaments.some(({ id }) => id === table?.event) ? `tournament/${table?.event}` : 'tonight',
  )}
  <p class="muted" data-testid="report" data-state={state}>{t(`club-report-${state}`)}</p>
  <Button icon="people" href="#{clubPath(club.id, back)}" data-testid="to-club">
    {club.reading.about.name}{#if table}&nbsp;· {t('club-table', { number: table.number })}{/if}
  </Button>
{/if}
{#if finished && !report}
  {#each clubs.filter(({ shutOut }) => !shutOut) as { id, name } (id)}
    <Button icon="plus" href="#{clubPath(id, 'add')}?match={finished.id}" data-testid="add-to-club">
      {t('club-add-to', { name })}
    </Button>
  {/each}
{/if}

<style>
  p {
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
