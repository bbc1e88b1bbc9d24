<!-- @component What comes after a deal of a set. -->
<script lang="ts">
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  let { table, deal, seat }: { table: string; deal: string; seat: number } = $props();
</script>

<div class="row">
  <Button wide icon="chart" href="#/review/{table}?seat={seat}" data-testid="review">
    {t('coach-review')}
  </Button>
  <Button wide variant="primary" icon="scales" href="#/deal/{deal}" data-testid="compare">
    {t('sets-deal-compare')}
  </Button>
</div>
