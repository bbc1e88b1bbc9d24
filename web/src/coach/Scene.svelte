<!-- @component A position in brief: what lay on the table, and the hand. -->
<script lang="ts">
  import type { Scene } from '../ui/wire';
  import { t } from '../ui/words.svelte';
  import Cards from './Cards.svelte';

  let { scene, game }: { scene: Scene; game: string } = $props();
</script>

<dl class="felt">
  {#if scene.table.length}
    <dt>{t(`coach-table-${game}`)}</dt>
    <dd><Cards cards={scene.table} /></dd>
  {/if}
  <dt>{t('coach-hand')}</dt>
  <dd><Cards cards={scene.hand} /></dd>
</dl>

<style>
  dl {
    --card-w: 36px;
    display: grid;
    grid-template-columns: min-content minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    margin: 0;
    padding: 10px;
    border-radius: var(--radius-s);
  }
  dt {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
</style>
