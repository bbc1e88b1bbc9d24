<!-- @component Deleted matches, which can be restored. -->
<script lang="ts">
  import { hasServer } from '../../lib/network.svelte';
  import { dayOf, playersLine, scoreLine } from '../../lib/pad/describe';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import EndSharing from './EndSharing.svelte';
  import { BIN_DAYS, keepOnly, type ListedPad } from './pads';

  let { pads, onchange }: { pads: ListedPad[]; onchange: () => void } = $props();

  function restore({ saved, match }: ListedPad) {
    keepOnly(saved.id, match);
    onchange();
  }
</script>

<details class="panel">
  <summary>{t('pad-bin', { count: pads.length })}</summary>
  <p class="muted">{t('pad-bin-detail', { days: BIN_DAYS })}</p>
  {#each pads as pad (pad.saved.id)}
    <div class="match">
      <p>
        <small class="muted">{dayOf(pad.match.started)}</small>
        <b class="numeric">{scoreLine(pad.match)}</b>
        {playersLine(pad.match)}
      </p>
      <Button icon="undo" onclick={() => restore(pad)}>{t('pad-restore')}</Button>
      {#if hasServer && pad.saved.shared}<EndSharing id={pad.saved.id} onended={onchange} />{/if}
    </div>
  {/each}
</details>

<style>
  details {
    padding: 0 var(--space-3);
  }
  summary {
    min-height: var(--target);
    padding-block: var(--space-3);
    font-weight: 700;
    cursor: pointer;
  }
  p {
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .match {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    margin-top: var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .match > p {
    display: grid;
  }
  .match > :global(.ghost) {
    grid-column: 1 / -1;
  }
</style>
