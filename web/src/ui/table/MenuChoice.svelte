<!-- @component A row of a table's menu: one choice out of a few. -->
<script lang="ts" generics="T">
  import Icon from '../Icon.svelte';
  import type { IconName } from '../icons';
  import Segments from '../Segments.svelte';

  interface Props {
    icon: IconName;
    label: string;
    value: T;
    options: { value: T; label: string }[];
    onchoose: (value: T) => void;
  }

  let { icon, label, value, options, onchoose }: Props = $props();
</script>

<div class="choice">
  <Icon name={icon} /><b>{label}</b>
  <Segments {label} {options} bind:value={() => value, onchoose} />
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    padding-block: 2px;
  }
  b {
    font-weight: 600;
    white-space: nowrap;
  }
  .choice > :global(.segments) {
    flex: 1 1 auto;
    font-size: var(--text-s);
  }
  .choice :global(.segments button) {
    padding-inline: 2px;
  }
</style>
