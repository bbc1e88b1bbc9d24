<!-- @component The house rules that touch an entry: those that reworded it, or those tied to an entry of the rules. -->
<script lang="ts">
  import Marks from './Marks.svelte';
  import { houseMaterial, type HouseEntry } from './material';
  import { cafe } from './visit.svelte';

  let { game, entry }: { game: string; entry: Pick<HouseEntry, 'id' | 'house'> } = $props();
</script>

{#if entry.house}
  <Marks rules={entry.house} />
{:else if cafe()}
  {#await houseMaterial(game, cafe()).catch(() => undefined) then house}
    <Marks rules={house?.rules.filter((rule) => rule.entries.includes(entry.id))} spelled />
  {/await}
{/if}
