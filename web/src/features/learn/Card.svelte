<!-- @component A card of any game. -->
<script lang="ts">
  import { gameSpec } from '../../games';

  let { game, card, decorative = false }: { game: string; card: string; decorative?: boolean } = $props();

  const Face = $derived(gameSpec(game).cards.Card);
</script>

<Face {card} {decorative} />
