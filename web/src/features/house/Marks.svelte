<!-- @component Says that a passage differs from the book here, and what the book says. -->
<script lang="ts">
  import { said } from '../../lib/content';
  import type { HouseRule } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';

  /** `spelled` also states the house rule, for a passage that still has the book's words. */
  let { rules = [], spelled = false }: { rules?: HouseRule[]; spelled?: boolean } = $props();
</script>

{#if rules.length}
  <p data-testid="house-mark">
    <b class="tag">{t('house-mark')}</b>
    {#if spelled}<b>{rules.map((rule) => said(rule.say)).join(' ')}</b>{/if}
    {t('house-book', { rule: rules.map((rule) => said(rule.book)).join('; ') })}
  </p>
{/if}

<style>
  p {
    padding-inline-start: var(--space-2);
    border-inline-start: 3px solid var(--accent);
    font-size: var(--text-s);
    line-height: 1.4;
  }
  .tag {
    margin-inline-end: var(--space-1);
    color: var(--accent-text);
    white-space: nowrap;
  }
</style>
