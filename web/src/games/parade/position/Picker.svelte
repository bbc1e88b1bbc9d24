<!-- @component The step in which one place of a position gets its cards. -->
<script lang="ts">
  import type { PositionProps } from '../../../lib/position';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import PickStep from '../../../ui/PickStep.svelte';
  import Deck from '../referee/Deck.svelte';
  import { cardsAt, elsewhere, FULL_HAND, tapped, withCards, type ParadeAsked } from './asked';
  import Place from './Place.svelte';

  let { asked, place, onchange, onfill }: PositionProps<ParadeAsked> & { place: string } = $props();

  const cards = $derived(cardsAt(asked, place));
  const barred = $derived(elsewhere(asked, place));
  const least = $derived({ hand: FULL_HAND - 1, line: 1 }[place] ?? 0);
  const prompt = $derived(least ? `hand-fill-parade-${place}` : 'position-fill-collection');

  function tap(card: string) {
    if (cards.includes(card)) onchange(tapped(asked, place, card));
    else if (barred.includes(card)) toast(t('position-elsewhere', { card: cardName(card) }));
    else if (place === 'hand' && cards.length >= FULL_HAND) toast(t('hand-only-five'), { tone: 'bad' });
    else onchange(tapped(asked, place, card));
  }
</script>

<Place {asked} {place} filling {onfill} />
<PickStep
  prompt={t(prompt, { count: cards.length })}
  unfinished={cards.length < least}
  ondone={() => onfill(null)}
>
  {#if place !== 'hand'}
    <Button
      icon="trash"
      label={t('position-clear')}
      data-testid="clear"
      onclick={() => onchange(withCards(asked, place, []))}
    />
  {/if}
</PickStep>
<Deck chosen={cards} elsewhere={barred} ontap={tap} />
