<!-- @component The middle of the table while the last six cards wait to be dealt. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Fan from './Fan.svelte';

  let { round }: { round: number } = $props();
</script>

<div class="offer">
  <Fan cards={Array(6).fill(undefined)} />
  <p><b>{t('tichu-round', { round })}</b> · {t('tichu-six-more')}</p>
</div>

<style>
  .offer {
    --card-w: clamp(28px, (100cqh - 56px) / 1.6, 88px);
    --spread: 0.3;
    display: grid;
    gap: var(--space-2);
    place-content: center;
    justify-items: center;
    height: 100%;
  }
  p {
    color: var(--muted);
    font-size: clamp(var(--text-xs), 8cqh, var(--text-m));
    text-align: center;
  }
</style>
