<!-- @component The step in which one place of a position gets its cards. -->
<script lang="ts">
  import type { PositionProps } from '../../../lib/position';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import PickStep from '../../../ui/PickStep.svelte';
  import Deck from '../referee/Deck.svelte';
  import {
    bare,
    cardsAt,
    elsewhere,
    EXCHANGED,
    seatName,
    tapped,
    type Place,
    type TichuAsked,
  } from './asked';
  import PlaceCards from './Place.svelte';

  let { asked, place: named, onchange, onfill }: PositionProps<TichuAsked> & { place: string } = $props();

  const place = $derived(named as Place);
  const cards = $derived(cardsAt(asked, place).map(bare));
  const barred = $derived(elsewhere(asked, place));
  const isExchange = $derived(place === 'given' || place === 'received');

  const prompt = $derived.by(() => {
    const count = cards.length;
    if (place === 'hand') return t('hand-fill-hand', { count });
    if (!isExchange) return t(`position-fill-${place}`, { count });
    return count < EXCHANGED
      ? t(`position-fill-${place}`, { name: seatName(count + 1) })
      : t('position-fill-exchanged');
  });

  function tap(card: string) {
    if (!barred.includes(card) || cards.includes(card)) onchange(tapped(asked, place, card));
    else toast(t('position-elsewhere', { card: cardName(card) }));
  }

  function done() {
    if (place === 'trick') {
      const trick = asked.trick?.filter(Boolean);
      onchange({ trick, by: trick?.length ? asked.by : undefined });
    }
    onfill(null);
  }

  const clear = () => onchange(place === 'trick' ? { trick: [], by: undefined } : { [place]: '' });
</script>

<PlaceCards {asked} {place} filling {onfill} />
<PickStep
  {prompt}
  unfinished={place === 'hand' ? !cards.length : isExchange && cards.length % EXCHANGED > 0}
  ondone={done}
>
  {#if place === 'trick'}
    <Button
      icon="plus"
      label={t('position-next-play')}
      disabled={!cards.length}
      data-testid="next-play"
      onclick={() => onchange({ trick: [...(asked.trick ?? []), ''], by: undefined })}
    />
  {/if}
  {#if place !== 'hand'}<Button
      icon="trash"
      label={t('position-clear')}
      data-testid="clear"
      onclick={clear}
    />{/if}
</PickStep>
<Deck chosen={cards} elsewhere={barred} unlimited={place === 'gone'} ontap={tap} />
