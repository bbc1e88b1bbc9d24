<!-- @component Rulings on real cards. `?pad=ID` makes it follow that pad's rules, and Back return there. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { expectEngine } from '../../lib/engine/routing';
  import { hasServer } from '../../lib/network.svelte';
  import { address, cameFrom } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Page from '../../ui/Page.svelte';
  import RulesButton from '../../ui/RulesButton.svelte';
  import { gameIn, HouseRules } from '../house';
  import { rulesAt } from './table-rules';

  let { game }: { game: string } = $props();

  const GameReferee = $derived(gameSpec(game).referee.value);
  const pad = address.query('pad');
  const profile = $derived(rulesAt(game, pad));

  expectEngine(hasServer ? 'later' : 'next');
</script>

<Page
  title={t(`referee-title-${game}`)}
  back={pad ? `#/pad/${game}/${encodeURIComponent(pad)}` : cameFrom()}
  wide
>
  {#snippet tools()}
    <RulesButton {game} />
  {/snippet}
  <GameReferee options={gameIn(profile, game).options} />
  <div><HouseRules {game} {profile} /></div>
</Page>

<style>
  div {
    padding-top: var(--space-4);
  }
  div:not(:has(*)) {
    display: none;
  }
</style>
