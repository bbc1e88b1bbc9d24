<script lang="ts">
  import type { Game } from '../../../lib/route';
  import { t } from '../../../lib/words.svelte';
  import { load } from '../../../lib/content';
  import Loaded from '../Loaded.svelte';
  import Guide from './Guide.svelte';

  let { game }: { game: Game } = $props();

  const title = $derived(t('guide-title', { game: t(`ui-${game}`) }));
</script>

<Loaded content={load(game, 'guide')} {title} back="#/learn/{game}">
  {#snippet children(guide)}<Guide {game} {title} {...guide} />{/snippet}
</Loaded>
