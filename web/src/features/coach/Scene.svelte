<!-- @component A position in brief: what lay on the table, and the hand. -->
<script lang="ts">
  import type { Scene } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Cards from './Cards.svelte';
  import { spoken } from './phrases';

  let { scene, game, names }: { scene: Scene; game: string; names: string[] } = $props();
</script>

<div class="felt">
  {#if scene.notes.length}<p>{scene.notes.map((note) => spoken(note, names)).join(' · ')}</p>{/if}
  <dl>
    {#if scene.table.length}
      <dt>{t(`coach-table-${game}`)}</dt>
      <dd><Cards cards={scene.table} /></dd>
    {/if}
    <dt>{t('coach-hand')}</dt>
    <dd><Cards cards={scene.hand} /></dd>
  </dl>
</div>

<style>
  dl {
    --card-w: 36px;
    display: grid;
    grid-template-columns: min-content minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    margin: 0;
  }
  div {
    padding: 10px;
    border-radius: var(--radius-s);
  }
  p {
    margin: -2px 0 6px;
    color: var(--accent-text);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  dt {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  @container (min-width: 28rem) {
    dl {
      --card-w: 50px;
    }
  }
</style>
