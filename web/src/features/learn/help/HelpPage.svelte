<script lang="ts">
  import { load } from '../../../lib/content';
  import { t } from '../../../lib/words.svelte';
  import { cafe, houseMaterial } from '../../house';
  import Loaded from '../Loaded.svelte';
  import { learnHome } from '../paths';
  import Help from './Help.svelte';

  let { game }: { game: string } = $props();

  const title = $derived(t('help-title', { game: t(`ui-${game}`) }));
  const profile = cafe();
</script>

<Loaded
  content={Promise.all([load(game, 'help'), houseMaterial(game, profile)])}
  {title}
  back={learnHome(game)}
>
  {#snippet children([help, house])}<Help {game} {title} {help} {house} />{/snippet}
</Loaded>
