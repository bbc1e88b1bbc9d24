<!-- @component "What can I play?": help with a real hand, on the player's own phone. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { expectEngine } from '../../lib/engine/routing';
  import { hasServer } from '../../lib/network.svelte';
  import { positionPath } from '../../lib/position';
  import { cameFrom } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import RulesButton from '../../ui/RulesButton.svelte';
  import { houseOptions } from '../house';

  let { game }: { game: string } = $props();

  const Hand = $derived(gameSpec(game).hand.value);

  expectEngine(hasServer ? 'later' : 'next');
</script>

<Page title={t('hand-title')} back={cameFrom()} wide>
  {#snippet tools()}
    <RulesButton {game} />
  {/snippet}
  <Hand adviceFor={(asked) => `#${positionPath(game, { ...asked, options: houseOptions(game) })}`} />
</Page>
