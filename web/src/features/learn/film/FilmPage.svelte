<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import { cafe } from '../../house';
  import Loaded from '../Loaded.svelte';
  import { learnHome, slidePath } from '../paths';
  import { loadFilm } from './chapters';
  import Film from './Film.svelte';

  let { game }: { game: string } = $props();

  const title = $derived(t('film-title', { game: t(`ui-${game}`) }));
  const profile = cafe();
</script>

<Loaded content={loadFilm(game, profile)} {title} back={learnHome(game)}>
  {#snippet children({ chapters, guideAt })}
    <Film name={title} back={learnHome(game)} {chapters} onward="#{slidePath(game, guideAt)}" />
  {/snippet}
</Loaded>
