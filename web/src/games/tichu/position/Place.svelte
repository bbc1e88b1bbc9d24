<!-- @component One of a position's places, with its cards. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import CardPlaces from '../../../ui/CardPlaces.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import { cardsAt, cardsUnder, type Place, type TichuAsked } from './asked';

  interface Props {
    asked: TichuAsked;
    place: Place;
    filling?: boolean;
    onfill: (place: Place) => void;
  }

  let { asked, place, filling = false, onfill }: Props = $props();

  const under = $derived(place === 'trick' ? cardsUnder(asked).length : 0);
  const shown = $derived({
    place,
    label: t(`position-place-${place}`, { under }),
    cards: cardsAt(asked, place),
    empty: t(filling ? 'referee-tap-below' : place === 'trick' ? 'hand-tap-table' : 'referee-tap-here'),
  });
</script>

<CardPlaces Card={TichuCard} places={[shown]} filling={filling ? place : undefined} onchoose={onfill} />
