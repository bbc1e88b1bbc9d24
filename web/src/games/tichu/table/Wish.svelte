<!-- @component An open wish. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { rankMark } from '../cards/notation';

  let { rank }: { rank: number | null } = $props();
</script>

{#if rank}
  <span class="wish" data-testid="wish">
    <span class="word"><Icon name="wish" size={16} />{t('tichu-wish')}</span>
    <b>{rankMark(rank)}</b>
  </span>
{/if}

<style>
  .wish {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    margin-inline: auto;
    padding: 2px 10px 2px var(--space-2);
    border-radius: 99px;
    background: var(--card);
    color: var(--card-ink);
    box-shadow: 0 0 0 2px var(--accent);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .wish b {
    font-size: 1.125rem;
    font-weight: 900;
    line-height: 1.3;
  }
  .word {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  /* Beside four buttons and two scores of four digits, the wish stands as narrow as a card. */
  @media (max-width: 459px) {
    .wish {
      flex-direction: column;
      gap: 0;
      padding: 2px 4px 1px;
      border-radius: var(--radius-s);
      font-size: 11px;
      line-height: 1.2;
    }
    .wish b {
      line-height: 1.1;
    }
    .word > :global(svg) {
      display: none;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .wish {
      margin-inline: var(--space-5) auto;
      font-size: var(--text-m);
    }
    .wish b {
      font-size: var(--text-xl);
    }
  }
</style>
