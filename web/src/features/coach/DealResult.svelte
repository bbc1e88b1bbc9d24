<!-- @component A finished deal's score beside the bot's and the challenger's. What is shared names neither. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { share } from '../../lib/share';
  import { linkForOthers } from '../../lib/site';
  import type { DealInfo, DealResult } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Challenge from './Challenge.svelte';
  import { resultMark } from './phrases';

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
  const verdict = $derived(t(`coach-deal-${standing}`, { points: Math.abs(result.ahead) }));
  const scores = $derived([
    { name: t('coach-deal-you'), score: result.mine },
    { name: deal.challenger || t('coach-friend'), score: result.challenger },
    { name: t('coach-deal-par'), score: result.par },
  ]);
  const line = $derived(
    `${t('app-name')} · ${[title, day].filter(Boolean).join(' ')}\n${MARKS[standing]} ${verdict}`,
  );
  const link = $derived(linkForOthers(day ? `/daily/${game}` : `/deal/${deal.id}`));
</script>

<section class="panel" data-testid="deal-result">
  <h2 class={standing}>{verdict}</h2>
  <dl>
    {#each scores as { name, score }, place (place)}
      {#if score !== null}
        <div>
          <dt>{name}</dt>
          <dd class="numeric">{resultMark(game, score)}</dd>
        </div>
      {/if}
    {/each}
  </dl>
  <p class="muted">{t(`coach-deal-note-${game}`)}</p>
</section>
<Button
  variant="primary"
  size="large"
  icon="share"
  data-testid="share"
  onclick={async () => share({ text: line, url: await link })}
>
  {t('coach-deal-share')}
</Button>
<div class="more">
  <Button icon="chart" href="#/review/{table}?seat={seat}" data-testid="review">{t('coach-review')}</Button>
  <Challenge part={{ id: table, round: 1, seat }} {game} />
</div>
{#if day}<p class="muted">{t('coach-deal-tomorrow')}</p>{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    text-align: center;
    text-wrap: balance;
  }
  .ahead {
    color: var(--good);
  }
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    margin: 0;
  }
  dl div {
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--bg);
  }
  dl div:first-child {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  dt {
    overflow: hidden;
    font-size: var(--text-s);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    margin: 0;
    font-size: 1.875rem;
    font-weight: 900;
    line-height: 1.2;
  }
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
