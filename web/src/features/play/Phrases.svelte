<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { LiveTable, Phrase } from '../../lib/table/live.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { t } from '../../lib/words.svelte';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  const PHRASES: Phrase[] = ['hello', 'nice', 'thanks', 'sorry', 'wow', 'wait', 'your_turn', 'good_game'];

  function say(phrase: Phrase) {
    if (live.lost) toast(t('error-offline'), { tone: 'bad' });
    else live.say(phrase);
    onclose();
  }
</script>

<Sheet title={t('table-say')} {onclose}>
  <div class="phrases">
    {#each PHRASES as phrase (phrase)}
      <Button data-testid="say-{phrase}" onclick={() => say(phrase)}>{t(`table-phrase-${phrase}`)}</Button>
    {/each}
  </div>
</Sheet>

<style>
  .phrases {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
