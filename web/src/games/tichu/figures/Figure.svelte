<!-- @component The figures that only Tichu has. -->
<script lang="ts">
  import type { FigureProps } from '../../../lib/game';
  import Play from './Play.svelte';
  import Sum from './Sum.svelte';

  let { figure, asking }: FigureProps = $props();
</script>

{#if figure.show === 'play'}
  <Play {figure} {asking} named={figure.label !== null} />
{:else if figure.show === 'sum'}
  <Sum {figure} {asking} />
{/if}
