<!-- @component A dispute's places, with their cards. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import CardPlaces from '../../../ui/CardPlaces.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import type { Dispute, Place } from './dispute';

  interface Props {
    cards: Dispute['cards'];
    places: Place[];
    filling?: Place;
    empty: (place: Place) => string;
    onchoose: (place: Place) => void;
  }

  let { cards, places, filling, empty, onchoose }: Props = $props();

  const shown = $derived(
    places.map((place) => ({
      place,
      label: t(`referee-place-${place}`),
      cards: cards[place],
      empty: empty(place),
    })),
  );
</script>

<CardPlaces Card={TichuCard} places={shown} {filling} {onchoose} />
