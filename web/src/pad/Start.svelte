<!-- @component Where a game's pad begins: the match in progress, or a new one. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { go, type Game } from '../ui/router.svelte';
  import { t } from '../ui/words.svelte';
  import MatchLink from './MatchLink.svelte';
  import { blankSetup, type Setup } from './setup';
  import SetupForm from './SetupForm.svelte';
  import { allPads, isInProgress, padPath, startPad } from './shelf';

  let { game }: { game: Game } = $props();

  const current = $derived(allPads(game).find(isInProgress));

  function start(setup: Setup) {
    go(padPath(startPad(game, setup)));
  }
</script>

<Page title={t(`pad-title-${game}`)}>
  {#if current}<MatchLink pad={current} />{/if}
  <section class="panel stack">
    <h2>{t('pad-new')}</h2>
    <SetupForm {game} initial={blankSetup(game)} isNew submit={t('pad-start')} onsubmit={start} />
  </section>
  <Button href="#/pad/{game}/history" icon="chart">{t('pad-history')}</Button>
</Page>
