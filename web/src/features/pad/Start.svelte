<!-- @component Where a game's pad begins: the match in progress, or a new one. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { padPath } from '../../lib/pad/saved';
  import { blankSetup, readSetup, type Setup } from '../../lib/pad/setup';
  import { address, go } from '../../lib/router.svelte';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { houseOptions, HouseRules } from '../house';
  import { BackupOffer } from '../backup';
  import MatchLink from './MatchLink.svelte';
  import { allPads, isInProgress, startPad } from './pads';
  import { padRules } from './rules';
  import SetupForm from './SetupForm.svelte';

  let { game }: { game: string } = $props();

  const { Card, covers } = $derived(gameSpec(game).cards);
  const current = $derived(allPads(game).find(isInProgress));

  /** A club's QR code brings the names and the options. */
  function setupInAddress(): Setup | undefined {
    try {
      return readSetup(padRules(game), JSON.parse(address.query('setup') ?? ''));
    } catch {
      return undefined;
    }
  }

  function start(setup: Setup) {
    go(padPath(startPad(game, setup)));
  }
</script>

<Page title={t(`pad-title-${game}`)} wide>
  <div class="start">
    <div class={['banner felt', { spare: current }]}>
      <div class="fan">
        {#each covers.pad as card, index (card)}
          <span style:--turn={index - 1}><Card {card} decorative /></span>
        {/each}
      </div>
      <p>{t(`pad-pitch-${game}`)}</p>
    </div>
    <div class="stack">
      {#if current}<MatchLink pad={current} />{/if}
      <section class="panel stack">
        <h2>{t('pad-new')}</h2>
        <HouseRules {game} />
        <SetupForm
          {game}
          initial={setupInAddress() ??
            blankSetup(padRules(game), houseOptions(game), Number(address.query('players')))}
          isNew
          submit={t('pad-start')}
          onsubmit={start}
        />
      </section>
      <BackupOffer />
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
