<!-- @component The field in which a question about the rules is typed. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Icon from '../../../ui/Icon.svelte';

  let { game, value = $bindable() }: { game: string; value: string } = $props();
</script>

<label>
  <Icon name="search" />
  <input
    type="search"
    maxlength="200"
    enterkeyhint="search"
    onkeydown={(event) => event.key === 'Enter' && !event.isComposing && event.currentTarget.blur()}
    aria-label={t('ui-ask-rules')}
    placeholder={t(`reference-search-${game}`)}
    bind:value
  />
</label>

<style>
  label {
    position: relative;
    display: block;
  }
  label > :global(svg) {
    position: absolute;
    top: 12px;
    left: var(--space-3);
    color: var(--muted);
  }
  label input[type='search'] {
    width: 100%;
    padding-left: 40px;
  }
</style>
