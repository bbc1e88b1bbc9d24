<!-- @component A field for one name, or for a list of them. -->
<script lang="ts">
  import { halfDone } from '../../lib/half-done.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    /** Returns false if the names were refused. */
    onnames: (names: string[]) => boolean;
    ontype?: (text: string) => void;
  }

  let { onnames, ontype }: Props = $props();

  const typed = halfDone('names', () => '');
  $effect(() => ontype?.(typed.value));

  function add(event: SubmitEvent) {
    event.preventDefault();
    const names = typed.value.split(/[,，、\t]/).filter((name) => name.trim());
    if (onnames(names.length ? names : [''])) typed.clear();
  }

  /** A one-line field would join a pasted column of names into one. */
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (!text.includes('\n')) return;
    event.preventDefault();
    typed.value += text.replace(/\s*\n\s*/g, ', ');
  }
</script>

<form class="row" onsubmit={add}>
  <input
    bind:value={typed.value}
    onpaste={paste}
    autocomplete="off"
    placeholder={t('club-names-hint')}
    aria-label={t('club-names')}
    data-testid="names"
  />
  <Button type="submit" icon="plus" label={t('club-add-names')} data-testid="add-names" />
</form>

<style>
  input {
    flex: 1;
  }
</style>
