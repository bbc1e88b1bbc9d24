<!-- @component The hand and the line. A hand of four has only its last choice to make, for which the line is nothing. -->
<script lang="ts">
  import type { PositionProps } from '../../../lib/position';
  import { isKeeping, type ParadeAsked } from './asked';
  import Place from './Place.svelte';

  let { asked, onfill }: PositionProps<ParadeAsked> = $props();
</script>

<Place {asked} place="hand" {onfill} />
{#if asked.line || !isKeeping(asked)}<Place {asked} place="line" {onfill} />{/if}
