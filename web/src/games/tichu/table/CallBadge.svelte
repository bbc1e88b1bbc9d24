<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import type { TichuView } from './types';

  let { view, seat }: { view: TichuView; seat: number } = $props();

  const stake = $derived(view.calls[seat]);
  const lost = $derived(view.out.length > 0 && view.out[0] !== seat);
</script>

{#if stake}
  <span class={['badge', { grand: stake === 200, lost }]} data-testid="call-{seat}">
    {t(stake === 200 ? 'tichu-badge-grand' : 'tichu-badge-call')}
    {#if lost}<span class="sr-only">{t('tichu-call-lost')}</span>{/if}
  </span>
{/if}

<style>
  .badge {
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--card-shadow);
    font-size: var(--badge-text, 11px);
    font-weight: 900;
    line-height: 1.2;
    white-space: nowrap;
  }
  .grand {
    background: var(--alarm);
    color: var(--on-alarm);
  }
  .lost {
    background: var(--card-edge);
    color: var(--card-ink);
    text-decoration: line-through;
  }
</style>
