<!-- @component A step's words and its house rules. A card that its example is about stays in sight beside them. -->
<script lang="ts">
  import { Marks, type HouseEntry } from '../../house';
  import Card from '../Card.svelte';
  import Prose from '../Prose.svelte';

  let { game, step }: { game: string; step: HouseEntry } = $props();

  const [card, ...others] = $derived(step.example?.pointed ?? []);
</script>

<div data-testid="caption">
  {#if card && !others.length}<span><Card {game} {card} decorative /></span>{/if}
  <Prose text={step.say} />
</div>
<Marks rules={step.house} />

<style>
  span {
    --card-w: 3em;
    float: right;
    margin-left: 0.5em;
  }
</style>
