<!-- @component The frame of a question that waits on the page until somebody answers it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let { title, detail, children }: { title: string; detail?: string; children: Snippet } = $props();
</script>

<section
  class="panel"
  role="alert"
  data-testid="question"
  {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}
>
  <h2><Icon name="warning" />{title}</h2>
  {#if detail}<p>{detail}</p>{/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border: 2px solid var(--accent-edge);
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    gap: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-m);
  }
  p {
    font-size: var(--text-s);
  }
</style>
