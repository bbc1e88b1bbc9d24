<!-- @component How far the engine's download is, while somebody is waiting for it. -->
<script lang="ts">
  import { progress } from '../lib/engine/progress.svelte';
  import { t } from '../lib/words.svelte';

  const share = $derived(progress.shown);
</script>

{#if share !== undefined}
  {const label = $derived(t(share < 1 ? 'engine-downloading' : 'engine-starting'))}
  <div class="paper" data-testid="engine-progress">
    <b>{label}</b>
    <progress aria-label={label} value={share}></progress>
    <small class="muted">{t('engine-once')}</small>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-1);
    width: min(100%, 340px);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 4px 16px rgb(0 0 0 / 30%);
    font-size: var(--text-s);
  }
  progress {
    width: 100%;
    accent-color: var(--good);
  }
</style>
