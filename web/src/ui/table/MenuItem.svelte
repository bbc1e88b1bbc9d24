<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../Button.svelte';
  import type { IconName } from '../icons';

  interface Props {
    icon: IconName;
    href?: string;
    onclick?: () => void;
    'data-testid'?: string;
    children: Snippet;
  }

  let { children, ...rest }: Props = $props();
</script>

<div class="item"><Button variant="ghost" wide {...rest}>{@render children()}</Button></div>

<style>
  .item > :global(.button.button) {
    justify-content: flex-start;
    gap: var(--space-3);
    padding-inline: 0;
    font-weight: 600;
    text-align: start;
  }
</style>
