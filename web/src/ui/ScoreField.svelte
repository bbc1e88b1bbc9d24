<!-- @component A name, and the field for its score. A phone's number keys may have no minus, so `signed` adds one. -->
<script lang="ts">
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    text: string;
    signed?: boolean;
    onenter: () => void;
  }

  let { label, text = $bindable(), signed = false, onenter }: Props = $props();
  const id = $props.id();

  const negate = () => (text = /^[-−]/.test(text) ? text.slice(1) : `-${text}`);
</script>

<div class="row">
  <label for={id}>{label}</label>
  {#if signed}<Button data-repeats aria-label={t('pad-minus-of', { name: label })} onclick={negate}>
      ±
    </Button>{/if}
  <input
    {id}
    class="numeric"
    bind:value={text}
    inputmode="numeric"
    autocomplete="off"
    maxlength="8"
    placeholder="–"
    data-testid="score"
    onkeydown={(event) => event.key === 'Enter' && onenter()}
  />
</div>

<style>
  label {
    flex: 1;
    min-width: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .row input {
    width: 6rem;
    font-size: var(--text-l);
    font-weight: 800;
    text-align: center;
  }
</style>
