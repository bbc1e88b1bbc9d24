<!-- @component Opens the rules and their search from a top bar. -->
<script lang="ts">
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';

  let { game }: { game: string } = $props();
</script>

<Button variant="ghost" icon="book" label={t('ui-ask-rules')} data-testid="ask-rules" href="#/rules/{game}" />
