<!-- @component The best move beside its alternative, and the reason, under the table's top bar. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Cards from './Cards.svelte';
  import type { Hints } from './hints.svelte';
  import { plainly, spoken } from './phrases';

  let { hints, names }: { hints: Hints; names: string[] } = $props();

  const { move, comparison } = $derived(hints);
  const other = $derived(comparison?.other?.move);
</script>

<div class="hint paper" role="status" data-testid="hint" data-move={move?.action.do}>
  {#if move}
    <div class="moves">
      <b class="move">
        <span class="bulb"><Icon name="hint" size={14} /></span>
        {#if move.to.length}
          <span class="sr-only">{spoken(move.name, names)}</span>
          <Cards cards={move.cards} captions={move.to.map((seat) => names[seat])} />
        {:else}
          {spoken(move.name, names)}
        {/if}
      </b>
      {#if other}
        <span class="move other" data-testid="instead-of">
          <span>
            <small>{t(comparison?.lead === null ? 'coach-hint-close' : 'coach-hint-instead')}</small>
            {#if !other.to.length}{spoken(other.name, names)}{/if}
          </span>
          {#if other.to.length || (other.cards.length > 1 && spoken(other.name, names) === spoken(move.name, names))}
            <Cards cards={other.cards} captions={other.to.map((seat) => names[seat])} />
          {/if}
        </span>
      {/if}
    </div>
    {#if comparison}
      <p data-testid="hint-why">{plainly(comparison.reason, names)}</p>
    {:else}
      <p class="muted">{t('coach-hint-thinking')}</p>
    {/if}
    <Button
      variant="ghost"
      icon="chart"
      label={t('coach-hint-numbers')}
      data-testid="numbers"
      onclick={() => (hints.showsNumbers = true)}
    />
  {:else}
    <p class="move muted">
      <span class={['bulb', { thinking: hints.wanted }]}><Icon name="hint" size={14} /></span>
      {t(hints.wanted ? 'coach-hint-thinking' : 'refusal-nothing_to_decide')}
    </p>
  {/if}
</div>

<style>
  .hint {
    --card-w: 20px;
    --caption-w: 35px;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    min-height: 88px;
    margin-bottom: var(--space-1);
    padding: var(--space-1) 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  .moves,
  .move {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .moves {
    gap: var(--space-2);
  }
  .moves .move {
    flex: 0 1 auto;
  }
  b {
    font-size: var(--text-s);
  }
  .other {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line);
    color: var(--muted);
  }
  small {
    font-size: 11px;
    font-weight: 600;
  }
  .other small {
    display: block;
  }
  .bulb {
    display: grid;
    flex: none;
    padding: 4px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .thinking {
    animation: glow 700ms infinite alternate;
  }
  .hint > :global(.button) {
    position: absolute;
    right: 0;
    bottom: 0;
  }
  .moves + p {
    padding-right: 30px;
  }
  @media (max-height: 480px) {
    .hint {
      --card-w: 16px;
      min-height: 36px;
      margin: 0;
      padding-block: 1px;
      font-size: 12px;
    }
    .hint:has(.moves) {
      grid-template-columns: auto minmax(50%, 1fr);
      align-items: center;
      column-gap: var(--space-3);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .hint,
    b {
      font-size: var(--text-m);
    }
    .hint {
      --card-w: 26px;
      --caption-w: 56px;
      padding-inline: var(--space-3);
    }
  }
  @keyframes glow {
    to {
      opacity: 0.4;
    }
  }
</style>
