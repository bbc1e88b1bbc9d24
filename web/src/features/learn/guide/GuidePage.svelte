<script lang="ts">
  import { load } from '../../../lib/content';
  import { t } from '../../../lib/words.svelte';
  import { houseMaterial, OPENING, withOpening } from '../../house/material';
  import { cafe } from '../../house/visit.svelte';
  import Loaded from '../Loaded.svelte';
  import Guide from './Guide.svelte';

  let { game, players }: { game: string; players?: string } = $props();

  const title = $derived(t('guide-title', { game: t(`ui-${game}`) }));
  const profile = $derived(cafe());
</script>

<Loaded
  content={Promise.all([load(game, players ? `guide-${players}` : 'guide'), houseMaterial(game, profile)])}
  {title}
  back="#/learn/{game}"
>
  {#snippet children([guide, house])}<Guide
      {game}
      {players}
      {title}
      unnumbered={[OPENING, ...guide.unnumbered]}
      slides={withOpening(game, profile, house.slides(guide.slides))}
    />{/snippet}
</Loaded>
