<!-- @component Why an entry or a file was refused. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import { explainRefused } from '../lib/pad/describe';
  import type { Refused } from '../lib/refused';

  let { refused }: { refused?: Refused } = $props();
</script>

{#if refused}
  {#key refused}
    <p role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
      <Icon name="warning" />
      <span>{explainRefused(refused)}</span>
    </p>
  {/key}
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius-s);
    background: var(--surface);
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
    scroll-margin: var(--space-2);
  }
</style>
