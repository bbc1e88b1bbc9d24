<!-- @component Says that a passage differs from the book here, and what the book says. -->
<script lang="ts">
  import { said } from '../../lib/content';
  import type { HouseRule } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  /** `spelled` states the house rule, for a passage that still has the book's words. */
  let { rules = [], spelled = false }: { rules?: HouseRule[]; spelled?: boolean } = $props();
</script>

{#if rules.length}
  <p class={{ spelled }} data-testid="house-mark">
    <b class="tag">{t('house-mark')}</b>
    {#if spelled}
      <b class="rule">{rules.map((rule) => said(rule.say)).join(' ')}</b>
      {t('house-book-below')}
    {:else}
      {t('house-book', { rule: rules.map((rule) => said(rule.book)).join('; ') })}
    {/if}
  </p>
{/if}

<style>
  p {
    padding-inline-start: var(--space-2);
    border-inline-start: 3px solid var(--accent);
    font-size: var(--text-s);
    line-height: 1.4;
  }
  .spelled {
    padding: var(--space-2) var(--space-3);
    border-radius: 0 var(--radius-s) var(--radius-s) 0;
    background: var(--surface-2);
  }
  .rule {
    display: block;
    font-size: var(--text-l);
    line-height: 1.3;
  }
  .tag {
    margin-inline-end: var(--space-1);
    color: var(--accent-text);
    white-space: nowrap;
  }
</style>
