<!-- @component What the cards cannot tell: the wish, and how the Phoenix on the table was played. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import { phoenixChoices, phoenixRole, RANKS, shortName, type Dispute } from './dispute';

  interface Props {
    dispute: Dispute;
    /** Whether the wish is asked for, and whether there may be none. */
    wish?: 'needed' | 'optional';
    phoenix: boolean;
  }

  let { dispute = $bindable(), wish, phoenix }: Props = $props();
</script>

{#snippet options(values: string[], none = t('referee-choose'))}
  <option value="">{none}</option>
  {#each values as value (value)}
    <option {value}>{value === 'led' ? t('referee-phoenix-led') : shortName(value)}</option>
  {/each}
{/snippet}

{#if wish || phoenix}
  <div class="asks">
    {#if wish}
      <label>
        {t('referee-wish')}
        <select bind:value={dispute.wish} data-testid="wish">
          {@render options(RANKS, wish === 'optional' ? t('hand-no-wish') : undefined)}
        </select>
      </label>
    {/if}
    {#if phoenix}
      <label>
        {t(`referee-phoenix-${phoenixRole(dispute)}`)}
        <select bind:value={dispute.phoenix} data-testid="phoenix">
          {@render options(phoenixChoices(dispute.cards.top))}
        </select>
      </label>
    {/if}
  </div>
{/if}

<style>
  .asks {
    display: flex;
    gap: var(--space-3);
  }
  label {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    font-weight: 700;
    line-height: 1.1;
  }
  select {
    flex: none;
    width: 9rem;
  }
  @media (max-width: 899px), (max-height: 699px) {
    .asks:has(label + label) {
      gap: var(--space-2);
      font-size: var(--text-xs);
    }
    .asks:has(label + label) select {
      width: 5.75rem;
      padding-inline: var(--space-1) 0;
    }
  }
  @media (min-width: 900px) and (min-height: 700px) {
    label {
      justify-content: center;
    }
  }
</style>
