<script lang="ts">
  import { load } from '../../../lib/content';
  import { t } from '../../../lib/words.svelte';
  import Loaded from '../Loaded.svelte';
  import Guide from './Guide.svelte';

  let { game, players }: { game: string; players?: string } = $props();

  const title = $derived(t('guide-title', { game: t(`ui-${game}`) }));
</script>

<Loaded content={load(game, players ? `guide-${players}` : 'guide')} {title} back="#/learn/{game}">
  {#snippet children(guide)}<Guide {game} {players} {title} {...guide} />{/snippet}
</Loaded>
