<!-- @component The buttons to a seat's earlier and later move, on either side of what is said about this one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    index: number;
    count: number;
    onstep: (by: number) => void;
    /** Is given the words for which move this is. */
    children: Snippet<[string]>;
  }

  let { index, count, onstep, children }: Props = $props();
</script>

<Button
  variant="ghost"
  icon="back"
  label={t('coach-earlier')}
  disabled={index === 0}
  data-repeats
  onclick={() => onstep(-1)}
/>
{@render children(t('coach-move-of', { number: index + 1, count }))}
<Button
  variant="ghost"
  icon="next"
  label={t('coach-later')}
  disabled={index === count - 1}
  data-testid="later"
  data-repeats
  onclick={() => onstep(1)}
/>
