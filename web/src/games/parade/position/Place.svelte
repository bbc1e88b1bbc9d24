<!-- @component One of a position's places, with its cards. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import CardPlaces from '../../../ui/CardPlaces.svelte';
  import ParadeCard from '../cards/ParadeCard.svelte';
  import { cardsAt, namesOf, type ParadeAsked } from './asked';

  interface Props {
    asked: ParadeAsked;
    place: string;
    filling?: boolean;
    onfill: (place: string) => void;
  }

  let { asked, place, filling = false, onfill }: Props = $props();

  const LABELS: Record<string, string> = {
    hand: 'referee-place-hand',
    line: 'hand-line',
    0: 'position-my-cards',
  };

  const shown = $derived({
    place,
    label: t(LABELS[place] ?? 'position-their-cards', { name: namesOf(asked)[Number(place)] ?? '' }),
    cards: cardsAt(asked, place),
    empty: t(filling ? 'referee-tap-below' : 'referee-tap-here'),
  });
</script>

<CardPlaces Card={ParadeCard} places={[shown]} filling={filling ? place : undefined} onchoose={onfill} />
