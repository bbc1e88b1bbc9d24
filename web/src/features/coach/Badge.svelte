<!-- @component "Mistake" or "Good find", with the mark that it has on the graph. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';

  let { kind }: { kind: 'mistake' | 'good' } = $props();
</script>

<b class={kind}><span aria-hidden="true">{kind === 'good' ? '▲' : '▼'}</span> {t(`coach-${kind}`)}</b>

<style>
  b {
    padding: 2px 10px;
    border-radius: 99px;
    font-size: 0.8125rem;
    white-space: nowrap;
  }
  span {
    font-size: 10px;
  }
  .mistake {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  .good {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
