<!-- @component A number option: its suggested values, and a field for any other. What cannot be read becomes NaN. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NumberOption } from '../../lib/declaration';
  import { TABLE_OPTION_WORDS } from '../../lib/option-words';
  import { t } from '../../lib/words.svelte';
  import Choice from './Choice.svelte';
  import { readOption } from './setup';

  let { option, value = $bindable() }: { option: NumberOption; value: number } = $props();

  let other = $state(untrack(() => (option.suggested.includes(value) ? '' : String(value))));

  function type(typed: string) {
    other = typed;
    value = typed.trim() ? readOption(option, typed) : option.default;
  }
</script>

<Choice
  label={TABLE_OPTION_WORDS.label(option)}
  detail={TABLE_OPTION_WORDS.detail(option)}
  values={option.suggested}
  name={(each) => TABLE_OPTION_WORDS.button(option, each)}
  bind:value
  onchange={() => (other = '')}
>
  <input
    bind:value={() => other, type}
    inputmode="numeric"
    autocomplete="off"
    maxlength="10"
    placeholder={t('lobby-other')}
    aria-label={TABLE_OPTION_WORDS.other(option)}
    aria-invalid={Number.isNaN(value)}
    data-testid={option.name}
  />
</Choice>
{#if Number.isNaN(value)}<p role="alert">{TABLE_OPTION_WORDS.range(option)}</p>{/if}

<style>
  input[inputmode] {
    width: 5.5rem;
    border-radius: var(--radius);
    text-align: center;
  }
  input[aria-invalid='false']:not(:placeholder-shown) {
    border-color: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  p {
    color: var(--bad);
    font-size: var(--text-s);
  }
</style>
