<!-- @component A play to choose in a sheet: its name over its cards. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Fan from './Fan.svelte';
  import { faces } from './plays';
  import { capitalised, combinationName } from './sentences';
  import type { Combination } from './types';

  let { play, pointed, ...rest }: { play: Combination; pointed?: boolean } & HTMLButtonAttributes = $props();
</script>

<button class={{ pointed }} {...rest}>
  <Fan cards={faces(play)} decorative />
  <span>{capitalised(combinationName(play))}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-2);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
