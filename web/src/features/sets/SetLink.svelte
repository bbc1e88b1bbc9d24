<!-- @component One line of a list of sets. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  let { href, title, detail }: { href: string; title: string; detail: string } = $props();
</script>

<a class="panel" {href} data-testid="set-in-list">
  <span><b>{title}</b> <small class="muted">{detail}</small></span>
  <Icon name="next" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding-block: var(--space-2);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
