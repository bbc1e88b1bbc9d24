<!-- @component Says which cards to tap, beside the button that ends the step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';

  interface Props {
    prompt: string;
    /** The step cannot end yet. */
    unfinished?: boolean;
    ondone: () => void;
    /** More buttons. */
    children?: Snippet;
  }

  let { prompt, unfinished = false, ondone, children }: Props = $props();
</script>

<div class="step">
  <p role="status">{prompt}</p>
  {@render children?.()}
  <Button variant="primary" disabled={unfinished} data-testid="done" onclick={ondone}>
    {t('hand-done')}
  </Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 60px;
    font-weight: 600;
    line-height: 1.3;
  }
  p {
    flex: 1;
    min-width: 0;
  }
</style>
