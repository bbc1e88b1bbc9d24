<script lang="ts">
  import { LONGEST_NAME } from '../../lib/identity';
  import { t } from '../../lib/words.svelte';

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  {t('lobby-name')}
  <input
    bind:value
    maxlength={LONGEST_NAME}
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="done"
    placeholder={t('lobby-name-hint')}
    data-testid="name"
  />
</label>

<style>
  label {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    font-weight: 600;
  }
  input {
    font-weight: 400;
  }
</style>
