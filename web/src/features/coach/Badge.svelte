<!-- @component A move's mark. A mistake and a good find have the sign that they have on the graph. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import type { Marking } from './graph';

  let { kind }: { kind: Marking } = $props();

  const SIGNS: Partial<Record<Marking, string>> = { good: '▲', mistake: '▼' };
</script>

<b class={kind}>
  {#if SIGNS[kind]}<span aria-hidden="true">{SIGNS[kind]}</span>{/if}
  {t(`coach-${kind}`)}
</b>

<style>
  b {
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--surface-2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  span {
    font-size: 10px;
  }
  .best {
    background: var(--good);
    color: var(--surface);
  }
  .worse {
    color: var(--bad);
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
