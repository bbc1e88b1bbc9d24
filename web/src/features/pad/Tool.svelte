<!-- @component A button of the pad's toolbar: an icon above its name. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { IconName } from '../../ui/icons';

  interface Props {
    icon: IconName;
    label: string;
    href?: string;
    onclick?: () => void;
  }

  let { icon, label, href, onclick }: Props = $props();
</script>

<div><Button variant="ghost" wide {icon} {href} {onclick}>{label}</Button></div>

<style>
  div {
    flex: 1;
    min-width: 0;
    font-size: var(--text-xs);
  }
  div :global(.button) {
    flex-direction: column;
    gap: 3px;
    min-height: 52px;
    padding-inline: 0;
  }
</style>
