<!-- @component Today's deal of a `game`, or the deal with this `id`: the invitation, and afterwards the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { ApiError, explain } from '../../lib/api';
  import { playerName } from '../../lib/identity';
  import { tableOpener } from '../../lib/table/opening';
  import { rememberedPace } from '../../lib/table/pace';
  import type { DealInfo } from '../../lib/wire';
  import { lang, refusalText, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { answerInAddress } from './answers';
  import DealResult from './DealResult.svelte';
  import { keepReply } from './kept';
  import LinkedAnswer from './LinkedAnswer.svelte';
  import { isDaily } from '../../lib/table/purpose';
  import { patiently } from '../coach';
  import SentChallenge from './SentChallenge.svelte';

  let { game, id }: { game?: string; id?: string } = $props();

  const openTable = tableOpener();
  const answer = answerInAddress();
  const opening = untrack(open);

  async function open(): Promise<DealInfo> {
    const deal = await patiently<DealInfo>(
      game ? `/daily/${game}` : `/deals/${encodeURIComponent(id ?? '')}`,
    );
    if (answer && deal.sent) keepReply(deal, answer);
    return deal;
  }

  /** An id that is no id at all is a damaged link, which reloading would not mend. */
  function problem(error: unknown): string {
    const damaged = error instanceof ApiError && error.code === 'bad_message';
    return damaged ? refusalText({ code: 'no_such_challenge' }) : explain(error);
  }

  function heading({ game, day, challenger, sent, result }: DealInfo): string {
    if (sent && !result) return t('sets-challenge-yours');
    if (answer && !result) return t('sets-challenge-answer', { name: answer.name || t('sets-friend') });
    if (day) return t('sets-daily-title', { game: t(`ui-${game}`) });
    return challenger ? t('sets-challenge-from', { name: challenger }) : t('sets-challenge-unnamed');
  }

  function dateOf(day: string): string {
    return new Date(`${day}T12:00`).toLocaleDateString(lang(), { dateStyle: 'full' });
  }

  function start(deal: DealInfo) {
    const settings = { pace: rememberedPace.value };
    return openTable(`/deals/${deal.id}/table`, { name: playerName.value, settings });
  }
</script>

<Page title={t(game || isDaily(id ?? '') ? 'sets-daily' : 'sets-challenge')}>
  {#await opening}
    <p role="status">{t('sets-deal-shuffling')}</p>
  {:then deal}
    {const Card = $derived(gameSpec(deal.game).cards.Card)}
    <section class="cover felt">
      <div class="fan">
        {#each [-2, -1, 0, 1, 2] as turn (turn)}<span style:--turn={turn}><Card /></span>{/each}
      </div>
      <h2>{heading(deal)}</h2>
      <p class="muted">{deal.day ? dateOf(deal.day) : t(`ui-${deal.game}`)}</p>
    </section>
    {#if deal.result && deal.table}
      <DealResult {deal} table={deal.table} result={deal.result} title={heading(deal)} />
    {:else if deal.sent || answer}
      {#if deal.sent}<SentChallenge {deal} sent={deal.sent} />{:else if answer}<LinkedAnswer
          {deal}
          {answer}
        />{/if}
      <Button icon="play" data-testid="start" onclick={() => start(deal)}>
        {t(deal.table ? 'sets-deal-continue' : 'sets-challenge-play-too')}
      </Button>
    {:else}
      <p>{t(deal.day ? 'sets-daily-about' : 'sets-challenge-about')}</p>
      <Button variant="primary" size="large" icon="play" data-testid="start" onclick={() => start(deal)}>
        {t(deal.table ? 'sets-deal-continue' : 'sets-deal-start')}
      </Button>
    {/if}
  {:catch error}
    <p role="alert">{problem(error)}</p>
    <Button variant="primary" href="#/">{t('ui-home')}</Button>
  {/await}
</Page>

<style>
  .cover {
    --card-w: 60px;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-5) var(--space-4) var(--space-4);
    border-radius: var(--radius-l);
    text-align: center;
  }
  .fan {
    display: flex;
    padding: 0 calc(var(--card-w) * 0.6) var(--space-5) 0;
  }
  .fan span {
    width: calc(var(--card-w) * 0.4);
    transform: rotate(calc(var(--turn) * 9deg));
    transform-origin: calc(var(--card-w) / 2) 130%;
  }
  h2 {
    font-size: var(--text-xl);
    font-weight: 900;
    overflow-wrap: anywhere;
  }
</style>
