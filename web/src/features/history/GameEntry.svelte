<!-- @component One of my games: who played, how it stands or ended, and what can be done with it. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { sidesOf } from '../../lib/declaration';
  import { positionPath } from '../../lib/position';
  import { go } from '../../lib/router.svelte';
  import { playedMost, playedName, roundsPlayed } from '../../lib/table/lineup';
  import { kindOf, purposeOf } from '../../lib/table/purpose';
  import { downloadRecord } from '../../lib/table/record';
  import type { GameSummary } from '../../lib/wire';
  import { lang, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import GameCards from '../../ui/GameCards.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { reviewPath } from '../coach';

  let { summary }: { summary: GameSummary } = $props();

  const { id, game, stage, seat, seats, totals, rounds, updated } = $derived(summary);
  const purpose = $derived(purposeOf(summary));
  /** A daily deal, a challenge or a second try is no match, and so is neither won nor lost. */
  const winners = $derived(purpose ? [] : summary.winners);
  const drawn = $derived(winners.length === seats.length);
  const won = $derived(!drawn && winners.includes(seat) && playedMost(summary, seat));
  const outcome = $derived.by(() => {
    if (stage !== 'over' || !winners.length) return t(`games-${summary.given_up ? 'given-up' : stage}`);
    if (playedMost(summary, seat)) return t(`games-${won ? 'won' : drawn ? 'drawn' : 'lost'}`);
    return t('games-played-part', { played: roundsPlayed(summary, seat), rounds });
  });

  function nameAt(each: number): string {
    const holder = each === seat && !seats[seat].name ? t('table-you') : undefined;
    return playedName(summary, each, { holder });
  }

  const spec = $derived(gameSpec(game));

  /** Teams with mine first, or players with the best first. */
  const sides = $derived.by(() => {
    const all = sidesOf(spec, seats.length)
      .map((own, side) => ({
        side,
        names: own.flatMap((each) => (seats[each].kind === 'empty' ? [] : nameAt(each))),
        total: totals.at(side),
        mine: own.includes(seat),
        won: !drawn && winners.includes(side),
      }))
      .filter(({ names }) => names.length);
    if (spec.teams) return all.sort((a, b) => Number(b.mine) - Number(a.mine));
    const order = spec.bestScore === 'lowest' ? 1 : -1;
    return all.sort((a, b) => order * ((a.total ?? 0) - (b.total ?? 0)) || Number(b.won) - Number(a.won));
  });

  const when = $derived.by(() => {
    const date = new Date(updated * 1000);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    return date.toLocaleString(lang(), {
      year,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  });
</script>

<article class="panel" data-testid="game" data-stage={stage}>
  <header class="felt">
    <GameCards cards={spec.cards} />
    <div>
      <h3>
        {t(`ui-${game}`)}{#if purpose}{` · ${t(`games-${kindOf(purpose)}`)}`}{/if}
      </h3>
      <small class="muted">
        {when}
        {#if spec.hasRounds && rounds && !purpose}· {t('games-rounds', { count: rounds })}{/if}
        {#if purpose?.kind === 'deal' && Number(purpose.of) > 1}· {t('sets-deal', {
            deal: Number(purpose.number),
          })}{/if}
        {#if summary.club}· {summary.club.name}{/if}
        {#if summary.practice}· <b data-testid="practice">{t('ui-practice')}</b>{/if}
      </small>
    </div>
    <b class={['outcome', { won }]} data-testid="outcome">
      {#if won}<Icon name="trophy" size={14} />{/if}
      {outcome}
    </b>
  </header>
  <dl>
    {#each sides as { side, names, total, mine, won } (side)}
      <div class={{ mine }}>
        <dt>{names.join(' · ')}</dt>
        <dd class="numeric">
          {#if won}<Icon name="trophy" size={14} /><span class="sr-only">{t('games-won')}</span>{/if}
          {total?.toString().replace('-', '−')}
        </dd>
      </div>
    {/each}
  </dl>
  <footer>
    {#if stage === 'over'}
      {#if purpose?.kind === 'deal'}
        <Button icon="scales" href="#/set/{purpose.deal}" data-testid="result">{t('games-result')}</Button>
      {:else if purpose?.kind === 'position'}
        <Button icon="back" href="#{positionPath(game, purpose.asked)}" data-testid="result">
          {t('games-to-position')}
        </Button>
      {:else if purpose}
        <Button
          icon="back"
          href="#{reviewPath({ id: purpose.review, round: purpose.round, seat })}"
          data-testid="result"
        >
          {t('games-first-try')}
        </Button>
      {:else}
        <Button icon="play" href="#/replay/{id}?seat={seat}" data-testid="replay">{t('table-replay')}</Button>
      {/if}
      <Button icon="chart" href="#/review/{id}?seat={seat}" data-testid="review">{t('games-review')}</Button>
      <Button
        icon="download"
        label={t('table-record')}
        data-testid="record"
        onclick={() => downloadRecord(id, game)}
      />
    {:else}
      <Button variant="primary" href="#/t/{id}" data-testid="continue">{t('games-continue')}</Button>
      {#if rounds && !purpose}<Button
          icon="chart"
          label={t('games-review')}
          href="#/review/{id}"
          data-testid="review"
        />{/if}
      <Button
        icon="trash"
        label={t('table-give-up')}
        data-testid="give-up"
        onclick={() => go(`/t/${id}?give-up=1`)}
      />
    {/if}
  </footer>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }
  header {
    --card-w: 28px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 10px var(--space-3);
    line-height: 1.25;
  }
  header div {
    flex: 1;
  }
  small {
    font-size: var(--text-xs);
  }
  .outcome {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--surface);
    font-size: 0.8125rem;
    white-space: nowrap;
  }
  .outcome.won {
    background: var(--accent);
    color: var(--on-accent);
  }
  dl {
    flex: 1;
    margin: 0;
    padding: var(--space-2) var(--space-4);
  }
  dl div,
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin: 0;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd :global(svg) {
    color: var(--accent-text);
  }
  .mine {
    color: var(--us);
    font-weight: 700;
  }
  footer {
    display: flex;
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-3);
  }
  footer > :global(a) {
    flex: 1;
    padding-inline: var(--space-2);
  }
</style>
