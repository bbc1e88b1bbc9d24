<!-- @component Rulings on real cards. `?pad=ID` makes it follow that pad's rules, and Back return there. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { expectEngine } from '../../lib/engine/routing';
  import { hasServer } from '../../lib/network.svelte';
  import { positionPath, type Asked } from '../../lib/position';
  import { address, cameFrom } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import RulesButton from '../../ui/RulesButton.svelte';
  import { gameIn, HouseRules } from '../house';
  import { rulesAt } from './table-rules';

  let { game }: { game: string } = $props();

  const GameReferee = $derived(gameSpec(game).referee.value);
  const pad = address.query('pad');
  const profile = $derived(rulesAt(game, pad));
  const { options } = $derived(gameIn(profile, game));
  let cards = $state<{ position(): Asked }>();

  expectEngine(hasServer ? 'later' : 'next');
</script>

<Page
  title={t(`referee-title-${game}`)}
  back={pad ? `#/pad/${game}/${encodeURIComponent(pad)}` : cameFrom()}
  wide
>
  {#snippet tools()}
    <a href="#{positionPath(game, { ...cards?.position(), options })}" data-testid="advice">
      <Icon name="hint" size={20} />{t('hand-advice')}
    </a>
    <RulesButton {game} />
  {/snippet}
  <GameReferee bind:this={cards} {options} />
  <div><HouseRules {game} {profile} /></div>
</Page>

<style>
  a {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    min-height: var(--target);
    color: inherit;
    font-size: 0.6875rem;
    font-weight: 700;
    line-height: 1.2;
    text-decoration: none;
  }
  div {
    padding-top: var(--space-4);
  }
  div:not(:has(*)) {
    display: none;
  }
</style>
