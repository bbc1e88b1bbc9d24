<!-- @component One of a game's options. It is greyed out while another has taken its place. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { isReplaced, type Option, type OptionValues } from '../../lib/declaration';
  import { TABLE_OPTION_WORDS } from '../../lib/option-words';
  import Switch from '../../ui/Switch.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    game: string;
    option: Option;
    values: Partial<OptionValues>;
  }

  let { game, option, values = $bindable() }: Props = $props();

  const value = $derived(values[option.name] ?? option.default);
  const choose = (chosen: number | boolean) => (values = { ...values, [option.name]: chosen });
</script>

<fieldset
  disabled={isReplaced(gameSpec(game), option, values) && !Number.isNaN(value)}
  data-option={option.name}
>
  {#if option.kind === 'number'}
    <NumberField {option} bind:value={() => Number(value), choose} />
  {:else}
    <Switch
      label={TABLE_OPTION_WORDS.label(option)}
      detail={TABLE_OPTION_WORDS.detail(option)}
      checked={Boolean(value)}
      onchange={choose}
    />
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled {
    opacity: 0.45;
  }
</style>
