<!-- @component Keeps a club told of its table's pad, and says how far that has got. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { numeral } from '../../../lib/numbers';
  import { refusalText, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { type Pad } from '../../pad';
  import type { Club } from '../club.svelte';
  import { clubPath } from '../clubs';
  import { tableIdOf } from '../log/records';
  import Questions from '../Questions.svelte';
  import { reportState, reportWrites } from './reporting';
  import type { PadTable } from './table-pad';

  let { club, at, pad }: { club: Club; at: PadTable; pad: Pad } = $props();

  const { table } = $derived(at);
  const state = $derived(reportState(club, at, pad));
  const scores = $derived(club.reading.results.get(at.id)?.scores.map(numeral).join('\u00a0:\u00a0') ?? '');
  const trouble = $derived(state === 'waiting' && club.sync.trouble?.code !== 'offline' && club.sync.trouble);
  const back = $derived(
    club.reading.latest.has(`tournament:${table.event}`) ? `tournament/${table.event}` : 'tonight',
  );

  $effect(() => club.follow());
  // The pad may have been begun before the club was shared.
  $effect(() => void (club.shared && untrack(() => pad.share())));
  $effect(() => {
    const writes = reportWrites(club, at, pad);
    untrack(() => club.write(writes));
  });
</script>

<p
  class={{ muted: ['live', 'arrived'].includes(state) }}
  role="status"
  data-testid="report"
  data-state={state}
>
  {trouble ? refusalText(trouble) : t(`club-report-${state}`, { scores })}
</p>
<Questions {club} about={(id) => tableIdOf(id) === table.id} />
{#if state === 'differs' || state === 'deleted'}
  <Button
    icon="upload"
    onclick={() => club.write(reportWrites(club, at, pad, true))}
    data-testid="send-again"
  >
    {t('club-send-again')}
  </Button>
{/if}
<Button icon="people" href="#{clubPath(club.id, back)}" data-testid="to-club">
  {club.reading.about.name}&nbsp;· {t('club-table', { number: table.number })}
</Button>

<style>
  p {
    font-size: var(--text-s);
    text-align: center;
  }
</style>
