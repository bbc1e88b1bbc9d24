<script lang="ts">
  import { GAMES } from '../../games';
  import { t } from '../../lib/words.svelte';
  import Segments from '../../ui/Segments.svelte';

  let { game, onchange }: { game: string; onchange: (game: string) => void } = $props();
</script>

<Segments
  value={game}
  options={GAMES.map((value) => ({ value, label: t(`ui-${value}`) }))}
  label={t('pad-game')}
  {onchange}
/>
