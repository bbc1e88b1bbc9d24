<!-- @component Something in progress, as the home page offers it. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  let { href, icon, title, detail }: { href: string; icon: IconName; title: string; detail: string } =
    $props();
</script>

<a {href} data-testid="resume">
  <Icon name={icon} size={24} />
  <span><b>{title}</b><small>{detail}</small></span>
  <Icon name="next" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3) 10px;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
    line-height: 1.35;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
  }
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
