<!-- @component A card of either game. `?` lies face down. -->
<script lang="ts">
  import ParadeCard from '../../games/parade/cards/ParadeCard.svelte';
  import type { Game } from '../../lib/route';
  import TichuCard from '../../games/tichu/cards/TichuCard.svelte';

  let { game, card, decorative = false }: { game: Game; card: string; decorative?: boolean } = $props();

  const Face = $derived({ tichu: TichuCard, parade: ParadeCard }[game]);
</script>

<Face card={card === '?' ? undefined : card} {decorative} />
