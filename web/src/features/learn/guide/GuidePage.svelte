<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import { cafe } from '../../house';
  import Loaded from '../Loaded.svelte';
  import { learnHome } from '../paths';
  import Guide from './Guide.svelte';
  import { loadGuide } from './slides';

  let { game, players }: { game: string; players?: string } = $props();

  const title = $derived(t('guide-title', { game: t(`ui-${game}`) }));
  const profile = cafe();
</script>

<Loaded content={loadGuide(game, profile, players)} {title} back={learnHome(game)}>
  {#snippet children(slides)}<Guide {game} {players} {title} {slides} />{/snippet}
</Loaded>
