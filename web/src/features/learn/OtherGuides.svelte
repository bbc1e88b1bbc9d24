<!-- @component Links to the short guides for other numbers of players. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { guidePath } from './paths';

  let { game, counts }: { game: string; counts: number[] } = $props();
</script>

{#if counts.length}
  <div class="no-print">
    {#each counts as players (players)}
      <Button data-testid="guide-{players}" href="#{guidePath(game, players)}">
        {t('guide-for', { players })}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(.button) {
    flex: 1;
    padding-inline: var(--space-2);
    white-space: nowrap;
  }
</style>
