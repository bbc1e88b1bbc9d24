<!-- @component A link with a picture, a title and a line about where it leads. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    href: string;
    title: string;
    detail?: string;
    /** The one to take, of those on the page. */
    main?: boolean;
    id?: string;
    onclick?: () => void;
    children: Snippet;
  }

  let { href, title, detail, main = false, id, onclick, children }: Props = $props();
</script>

<a {href} class={{ main }} data-testid={id} {onclick}>
  {@render children()}
  <span>
    <b>{title}</b>{#if detail}<small>{detail}</small>{/if}
  </span>
  <Icon name="next" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    line-height: 1.35;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent-edge);
  }
  span {
    display: grid;
    flex: 1;
    gap: 2px;
  }
  b {
    font-size: var(--tile-title, var(--text-m));
  }
  small {
    color: var(--muted);
    font-size: var(--text-s);
  }
  .main {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
  }
  .main small {
    color: inherit;
  }
</style>
