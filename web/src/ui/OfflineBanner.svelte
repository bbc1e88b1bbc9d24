<script lang="ts">
  import Icon from './Icon.svelte';
  import { atTunnel, network } from '../lib/network.svelte';
  import { t } from '../lib/words.svelte';
</script>

<div class="banner no-print" role="status">
  {#if network.tooOld}
    <button data-testid="reload" onclick={() => location.reload()}>{t('reload-banner')}</button>
  {:else if !network.online}
    <p data-testid="offline">
      <Icon name="offline" size={16} />{t(atTunnel ? 'offline-banner-tunnel' : 'offline-banner')}
    </p>
  {/if}
</div>

<style>
  .banner {
    position: fixed;
    inset: 0 0 auto;
    z-index: 90;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  p,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: calc(env(safe-area-inset-top) + var(--banner));
    padding: env(safe-area-inset-top) var(--space-3) 0;
    border-radius: 0 0 var(--radius-s) var(--radius-s);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  button {
    height: calc(env(safe-area-inset-top) + 44px);
    font-size: var(--text-s);
    pointer-events: auto;
  }
</style>
