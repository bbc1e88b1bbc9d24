<!-- @component Finds the club of a table's pad. Any other pad is offered to this browser's clubs once it has ended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { type Pad } from '../../pad';
  import { clubPath } from '../clubs';
  import { hasWholeLog } from '../log/access';
  import { savedClubs } from '../log/saved';
  import { finishedPad } from './finished';
  import PadReport from './PadReport.svelte';
  import { clubOfPad, tableOf } from './table-pad';

  let { pad }: { pad: Pad } = $props();

  const finding = untrack(() => clubOfPad(pad.saved));
  const finished = $derived(finishedPad(pad.reading.match));
</script>

{#snippet offers()}
  {#each finished ? savedClubs().filter(hasWholeLog) : [] as { id, name } (id)}
    <Button icon="plus" href="#{clubPath(id, 'add')}?match={finished?.id}" data-testid="add-to-club">
      {t('club-add-to', { name })}
    </Button>
  {/each}
{/snippet}

{#await finding then club}
  {const at = $derived(club && tableOf(club, pad.saved))}
  {#if club && at}<PadReport {club} {at} {pad} />{:else}{@render offers()}{/if}
{:catch}
  <small class="muted" data-testid="report" data-state="shut-out">{t('club-report-shut-out')}</small>
  {@render offers()}
{/await}
