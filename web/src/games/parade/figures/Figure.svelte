<!-- @component The figures that only Parade has. -->
<script lang="ts">
  import type { FigureProps } from '../../../lib/game';
  import Line from './Line.svelte';
  import Tally from './Tally.svelte';

  let { figure, asking }: FigureProps = $props();
</script>

{#if figure.show === 'line'}
  <Line {figure} asking={asking || figure.bare} />
{:else if figure.show === 'tally'}
  <Tally {figure} {asking} />
{/if}
