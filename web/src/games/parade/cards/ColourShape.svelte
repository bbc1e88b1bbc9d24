<script lang="ts">
  import Shape from '../../../ui/Shape.svelte';
  import type { Colour } from './notation';
  import { COLOUR_SHAPES } from './shapes';

  let { of, ...look }: { of: string; size?: number | string; plain?: boolean } = $props();
</script>

<Shape outline={COLOUR_SHAPES[of as Colour]} {of} {...look} />
