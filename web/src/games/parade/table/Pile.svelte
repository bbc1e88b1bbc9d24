<!-- @component The draw pile with its count, and the last round once it has begun. -->
<script lang="ts">
  import ParadeCard from '../cards/ParadeCard.svelte';
  import type { ParadeView } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';

  let { view, pointed = false }: { view: ParadeView; pointed?: boolean } = $props();
</script>

<span class={['pile', { pointed, empty: !view.pile }]} data-testid="pile">
  <span class="back" data-anchor="pile"><ParadeCard /></span>
  <span class="words">
    <small>{t('parade-pile')}</small>
    <b class="numeric">{view.pile}</b>
  </span>
</span>
{#if view.last_turns}
  <span class="words last" data-testid="last-round">
    <b>{t('parade-last-round')}</b>
    <small>{t('parade-turns-left', { count: view.last_turns })}</small>
  </span>
{/if}

<style>
  .pile {
    --card-w: 24px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 2px var(--space-1);
    border-radius: var(--radius-s);
  }
  .back {
    border-radius: 3px;
    box-shadow: 2px 2px 0 var(--card-edge);
  }
  .empty .back {
    box-shadow: none;
    opacity: 0.3;
  }
  .words {
    display: grid;
    line-height: 1.15;
    white-space: nowrap;
  }
  small {
    font-size: 11px;
  }
  .pile small {
    color: var(--muted);
  }
  .last {
    padding: 3px 10px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8125rem;
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .pile {
      --card-w: 34px;
      font-size: var(--text-l);
    }
    .last {
      font-size: var(--text-m);
    }
    small {
      font-size: var(--text-xs);
    }
  }
</style>
