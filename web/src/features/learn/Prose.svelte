<!-- @component A text of the material: a paragraph for each line, with its explained words in bold. -->
<script lang="ts">
  import { lang } from '../../lib/words.svelte';
  import type { Text } from '../../lib/wire';

  let { text }: { text: Text } = $props();
</script>

{#each text[lang()].split('\n') as line, number (number)}
  <p>
    {#each line.split('**') as piece, place (place)}
      {#if place % 2}<b>{piece}</b>{:else}{piece}{/if}
    {/each}
  </p>
{/each}

<style>
  b {
    color: var(--link);
  }
</style>
