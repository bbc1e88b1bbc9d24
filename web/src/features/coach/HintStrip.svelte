<!-- @component The best move and its reason, under the table's top bar. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../lib/words.svelte';
  import Cards from './Cards.svelte';
  import type { Hints } from './hints.svelte';
  import { sentences, spoken } from './phrases';

  let { hints, names }: { hints: Hints; names: string[] } = $props();

  const hint = $derived(hints.hint);
  const chanceIsSaid = $derived(hint?.why.some(({ params }) => params && 'chance' in params));
</script>

<div class="hint paper" role="status" data-testid="hint" data-move={hint?.move.action.do}>
  {#if hint?.move.to.length}
    <Cards cards={hint.move.cards} captions={hint.move.to.map((seat) => names[seat])} />
  {:else}
    <span class={['bulb', { thinking: hints.wanted && !hint }]}><Icon name="hint" size={18} /></span>
  {/if}
  <p>
    {#if hint}
      <b>{spoken(hint.move.name, names)}</b>
      {#if hint.first_chance !== null && !chanceIsSaid}
        <small class="numeric">{t('coach-first-chance', { chance: hint.first_chance })}</small>
      {/if}
      <span>{sentences(hint.why, names)}</span>
    {:else}
      <span class="muted">{t(hints.wanted ? 'coach-hint-thinking' : 'coach-hint-idle')}</span>
    {/if}
  </p>
</div>

<style>
  .hint {
    --card-w: 26px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 62px;
    margin-bottom: var(--space-1);
    padding: var(--space-1) 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  .bulb {
    display: grid;
    flex: none;
    padding: 6px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .thinking {
    animation: glow 700ms infinite alternate;
  }
  b {
    font-size: var(--text-s);
  }
  p span {
    display: block;
  }
  small {
    padding: 0 6px;
    border-radius: 99px;
    background: var(--surface-2);
    font-size: 11px;
    font-weight: 600;
    white-space: nowrap;
  }
  @media (max-height: 480px) {
    .hint {
      --card-w: 18px;
      min-height: 36px;
      margin: 0;
      padding-block: 1px;
    }
    p span {
      display: inline;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .hint,
    b {
      font-size: var(--text-m);
    }
    .hint {
      --card-w: 30px;
      gap: var(--space-3);
    }
  }
  @keyframes glow {
    to {
      opacity: 0.4;
    }
  }
</style>
