<!-- @component A finished deal's score beside the bot's and the challenger's. A challenge's result is sent back as an answer. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { playerName } from '../../lib/identity';
  import { share } from '../../lib/share';
  import { linkForOthers } from '../../lib/site';
  import type { DealInfo, DealResult } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { answerPath, duel, leadOf } from './answers';
  import { repliesTo } from './kept';
  import Scoreboard from './Scoreboard.svelte';

  interface Props {
    deal: DealInfo;
    table: string;
    result: DealResult;
    title: string;
  }

  let { deal, table, result, title }: Props = $props();

  const MARKS = { ahead: '🏆', level: '🤝', behind: '🤖' };

  const { game, day, seat } = $derived(deal);
  const standing = $derived(result.ahead > 0 ? 'ahead' : result.ahead < 0 ? 'behind' : 'level');
  const againstPar = $derived(t(`sets-deal-${standing}`, { points: Math.abs(result.ahead) }));
  const challenger = $derived(deal.sent?.own ? t('coach-retry-before') : deal.challenger || t('sets-friend'));
  const lead = $derived(
    result.challenger === null || deal.sent ? undefined : leadOf(game, result.mine, result.challenger),
  );
  const scores = $derived([
    { name: t('sets-deal-you'), score: result.mine, mine: true },
    { name: challenger, score: result.challenger },
    ...repliesTo(deal).map(({ name, result }) => ({ name: name || t('sets-friend'), score: result })),
    { name: t('sets-deal-par'), score: result.par },
  ]);

  function line(): string {
    if (lead === undefined) {
      return `${t('app-name')} · ${[title, day].filter(Boolean).join(' ')}\n${MARKS[standing]} ${againstPar}`;
    }
    const outcome = t(lead ? `sets-duel-line-${lead > 0 ? 'won' : 'lost'}` : 'sets-duel-level', {
      points: Math.abs(lead),
    });
    return `${t('app-name')} · ${t('sets-challenge-reply')}\n${outcome}`;
  }

  function path(): string {
    if (day) return `/daily/${game}`;
    return answerPath(deal, { name: playerName.value, result: result.mine, against: result.challenger });
  }

  const link = $derived(linkForOthers(path()));
</script>

<Scoreboard
  {game}
  {scores}
  heading={lead === undefined ? againstPar : duel(lead, challenger)}
  good={(lead ?? result.ahead) > 0}
>
  {#if lead !== undefined}{againstPar}{/if}
</Scoreboard>
<Button
  variant="primary"
  size="large"
  icon="share"
  data-testid="share"
  onclick={async () => share({ text: line(), url: await link })}
>
  {t(day || deal.sent ? 'sets-deal-share' : 'sets-challenge-send-reply')}
</Button>
<div class="more">
  <Button icon="chart" href="#/review/{table}?seat={seat}" data-testid="review">{t('coach-review')}</Button>
  <Button icon="people" href="#/challenge/{table}/1/{seat}" data-testid="challenge">
    {t('coach-challenge')}
  </Button>
</div>
{#if day}<p class="muted">{t('sets-deal-tomorrow')}</p>{/if}

<style>
  p {
    font-size: var(--text-s);
    text-align: center;
  }
  .more {
    display: flex;
    gap: var(--space-2);
  }
  .more > :global(.button) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
