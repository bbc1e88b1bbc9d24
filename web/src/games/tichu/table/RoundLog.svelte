<!-- @component The round so far, newest first, with the cards of the exchange. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Fan from './Fan.svelte';
  import { faces } from './plays';
  import type { Seating } from './seating';
  import { describe } from './sentences';
  import Swapped from './Swapped.svelte';

  let { table }: { table: Seating } = $props();

  const view = $derived(table.view);
  const lines = $derived(
    view.log
      .map((event, index) => ({ event, index, text: describe(event, table) }))
      .filter(({ text }) => text)
      .reverse(),
  );
</script>

{#if view.given.length}<Swapped {table} title={t('tichu-you-gave')} cards={view.given} />{/if}
{#if view.received.length}<Swapped {table} title={t('tichu-you-got')} cards={view.received} />{/if}
<ol>
  {#each lines as { event, index, text } (index)}
    <li class={event.kind}>
      <span>
        {text}
        {#if table.driver.byBot?.includes(index)}<small class="muted">({t('table-by-bot')})</small>{/if}
      </span>
      {#if event.kind === 'played'}<Fan cards={faces(event.combination)} decorative />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --card-w: 26px;
    --spread: 0.52;
    margin: 0;
    padding: 0;
    font-size: var(--text-s);
    line-height: 1.35;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px var(--space-2);
    padding-block: 3px;
  }
  li > span {
    flex: 1 1 8rem;
  }
  .passed {
    color: var(--muted);
  }
  .collected,
  .lead_passed,
  .exchanged {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-weight: 700;
  }
  .called,
  .went_out {
    color: var(--accent-text);
    font-weight: 700;
  }
</style>
