<!-- @component At a club's table each seat is kept for one member, who says which. -->
<script lang="ts">
  import type { LiveTable } from '../../lib/table/live.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  let { live, onsit }: { live: LiveTable; onsit: (seat: number) => void } = $props();
</script>

<section class="panel">
  <h2>{t('lobby-who-are-you')}</h2>
  <div>
    {#each live.table.seats as { kind, name }, seat (seat)}
      <Button
        variant="primary"
        disabled={kind !== 'empty'}
        data-testid="i-am-{seat}"
        onclick={() => onsit(seat)}
      >
        {name}
      </Button>
    {/each}
  </div>
  <p class="muted">{t('lobby-or-watch')}</p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  p {
    font-size: var(--text-s);
  }
</style>
