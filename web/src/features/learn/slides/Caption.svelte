<!-- @component A step's words and its house rules. A card that its example is about stays in sight beside them. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import { Marks, OWN_RULES, type HouseEntry } from '../../house';
  import Card from '../Card.svelte';
  import Prose from '../Prose.svelte';

  let { game, step }: { game: string; step: HouseEntry } = $props();

  const [card, ...others] = $derived(step.example?.pointed ?? []);
</script>

<div data-testid="caption">
  {#if card && !others.length}<span><Card {game} {card} decorative /></span>{/if}
  {#if step.id === OWN_RULES}
    <h2>{t('house-rules-of', { game: t(`ui-${game}`) })}</h2>
    <p class="own">{step.say.en}</p>
  {:else}
    <Prose text={step.say} />
  {/if}
</div>
<Marks rules={step.house} />

<style>
  .own {
    font-size: 0.9em;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  span {
    --card-w: 3em;
    float: right;
    margin-left: 0.5em;
  }
</style>
