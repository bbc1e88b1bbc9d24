<!-- @component Returns this phone to the book's rules. -->
<script lang="ts">
  import { address, go } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { cafe, enterCafe, leaveCafe, VISIT_HOURS } from './visit.svelte';

  function leave() {
    const left = cafe();
    leaveCafe();
    // A reload of the card's address would enter the café again.
    if (address.path.startsWith('/at/')) go('/', { replace: true });
    toast(t('house-left'), { action: left && { label: t('ui-undo'), run: () => enterCafe(left) } });
  }
</script>

<div class="row no-print">
  <small class="muted">{t('house-lasts', { hours: VISIT_HOURS })}</small>
  <Button data-testid="leave-cafe" onclick={leave}>{t('house-leave')}</Button>
</div>

<style>
  div {
    justify-content: space-between;
    font-size: var(--text-s);
    line-height: 1.3;
  }
  div > :global(.button) {
    flex: none;
  }
</style>
