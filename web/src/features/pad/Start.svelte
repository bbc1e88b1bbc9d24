<!-- @component Where a game's pad begins: the match in progress, or a new one. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import ParadeCard from '../../games/parade/cards/ParadeCard.svelte';
  import { go, type Game } from '../../lib/router.svelte';
  import TichuCard from '../../games/tichu/cards/TichuCard.svelte';
  import { t } from '../../lib/words.svelte';
  import MatchLink from './MatchLink.svelte';
  import { blankSetup, type Setup } from '../../lib/pad/setup';
  import SetupForm from './SetupForm.svelte';
  import { allPads, isInProgress, padPath, startPad } from '../../lib/pad/saved';

  let { game }: { game: Game } = $props();

  const FANS = { tichu: ['Kr', 'phoenix', 'dragon'], parade: ['y2', 'b7', 'r10'] };

  const Card = $derived(game === 'tichu' ? TichuCard : ParadeCard);
  const current = $derived(allPads(game).find(isInProgress));

  function start(setup: Setup) {
    go(padPath(startPad(game, setup)));
  }
</script>

<Page title={t(`pad-title-${game}`)} wide>
  <div class="start">
    <div class={['banner felt', { spare: current }]}>
      <div class="fan">
        {#each FANS[game] as card, index (card)}
          <span style:--turn={index - 1}><Card {card} decorative /></span>
        {/each}
      </div>
      <p>{t(`pad-pitch-${game}`)}</p>
    </div>
    <div class="stack">
      {#if current}<MatchLink pad={current} />{/if}
      <section class="panel stack">
        <h2>{t('pad-new')}</h2>
        <SetupForm {game} initial={blankSetup(game)} isNew submit={t('pad-start')} onsubmit={start} />
      </section>
      <Button href="#/pad/{game}/history" icon="chart">{t('pad-history')}</Button>
    </div>
  </div>
</Page>

<style>
  .start {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
  }
  .banner {
    --card-w: 40px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.35;
  }
  .spare {
    display: none;
  }
  .fan {
    display: flex;
    padding-inline: calc(var(--card-w) / 4);
  }
  .fan span {
    margin-inline: calc(var(--card-w) / -4.5);
    transform: rotate(calc(var(--turn) * 14deg));
    transform-origin: 50% 90%;
  }
  @media (min-width: 800px) {
    .start {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-top: var(--space-4);
    }
    .banner {
      --card-w: 130px;
      display: flex;
      flex-direction: column;
      gap: var(--space-6);
      padding: var(--space-6);
      font-size: var(--text-l);
      text-align: center;
    }
  }
</style>
