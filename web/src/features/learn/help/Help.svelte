<!-- @component What the middle phone shows while a table plays: the answer to each usual question, one tap away. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { said } from '../../../lib/content';
  import { expectEngine } from '../../../lib/engine/routing';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { address, cameFrom, thisVisit } from '../../../lib/router.svelte';
  import { linkForOthers } from '../../../lib/site';
  import type { Help, Topic } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { type HouseMaterial } from '../../house';
  import Card from '../Card.svelte';
  import { guidePath, learnHome, padPath, slidePath, tableInUse } from '../paths';
  import Fitted from '../slides/Fitted.svelte';
  import Screen from '../slides/Screen.svelte';
  import HandSheet from './HandSheet.svelte';
  import TopicSheet from './TopicSheet.svelte';

  let { game, title, help, house }: { game: string; title: string; help: Help; house: HouseMaterial } =
    $props();

  const topics = $derived([help.chart, ...help.topics]);
  /** A place in `topics`, or one of the other sheets. It is open again after a look at the whole rules. */
  const open = halfDone<number | 'ask' | 'hand' | null>('sheet', () => null, thisVisit);
  const show = (topic: Topic) => (open.value = topics.indexOf(topic));
  const close = () => (open.value = null);
  const handLink = $derived(linkForOthers(`/hand/${game}`));

  /** Who is out and what scores are not the same for them. */
  const players = $derived(tableInUse(game).get()?.players);
  const isFromGuide = address.query('from') === 'guide';

  onMount(() => expectEngine('later'));
</script>

<Screen name={title} back={cameFrom() ?? learnHome(game)} data-testid="round-help">
  {#snippet bar()}
    <button class="question" data-testid="ask-question" onclick={() => (open.value = 'ask')}>
      <Icon name="search" size={18} /><span>{t('help-ask')}</span>
    </button>
  {/snippet}

  <div class="help">
    <button class="chart" data-testid="chart" onclick={() => show(help.chart)}>
      <b>{said(help.chart.title)}<Icon name="next" size={16} /></b>
      <div class="figures"><Fitted {game} figures={help.chart.figures} /></div>
    </button>
    <div class="cards">
      {#each help.topics.filter(({ card }) => card) as topic (topic)}
        <button data-testid="topic" onclick={() => show(topic)}>
          <Card {game} card={topic.card ?? ''} decorative /><b>{said(topic.title)}</b>
        </button>
      {/each}
    </div>
    <div class="asked">
      {#if players}
        <Button data-testid="guide-{players}" class="tall" href="#{guidePath(game, players)}">
          {t('guide-for', { players })}
        </Button>
      {:else}
        {#each help.topics.filter(({ card }) => !card) as topic (topic)}
          <Button data-testid="topic" onclick={() => show(topic)}>{said(topic.title)}</Button>
        {/each}
      {/if}
      <button class="hand" data-testid="hand-code" onclick={() => (open.value = 'hand')}>
        <b>{t('help-hand')}</b>
        {#await handLink then link}<QrCode
            text={link}
            label={t('help-hand-scan')}
            size="var(--code)"
          />{/await}
      </button>
    </div>
  </div>

  {#snippet buttons()}
    {#if isFromGuide}
      <Button
        size="large"
        variant="primary"
        data-testid="to-guide"
        href={cameFrom() ?? `#${guidePath(game, players)}`}
      >
        {t('guide-back')}
      </Button>
    {:else if players}
      <Button size="large" variant="primary" data-testid="to-pad" href="#{padPath(game)}">
        {t('guide-to-pad')}
      </Button>
    {:else}
      <Button size="large" style="flex: none" data-testid="to-pad" href="#{padPath(game)}">
        {t('help-pad')}
      </Button>
      <Button size="large" variant="primary" data-testid="next" href="#{slidePath(game, help.ending)}">
        <span class="over">{said(help.over)}<small>{said(help.when)}</small></span>
      </Button>
    {/if}
  {/snippet}
</Screen>

{#if open.value === 'ask'}
  <Sheet title={t('help-ask')} onclose={close}>
    {#await import('../rules/Ask.svelte') then { default: Ask }}
      <div class="ask" {@attach (box) => box.querySelector('input')?.focus()}><Ask {game} /></div>
    {:catch}
      <p role="status">{t('page-unreachable-detail')}</p>
    {/await}
  </Sheet>
{:else if open.value === 'hand'}
  <HandSheet {game} link={handLink} onclose={close} />
{:else if open.value !== null && topics[open.value]}
  <TopicSheet {game} topic={topics[open.value]} {house} onclose={close} />
{/if}

<style>
  .question {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    height: var(--target);
    padding-inline: var(--space-3);
    border-radius: 99px;
    background: var(--card);
    color: var(--card-ink);
    white-space: nowrap;
  }
  .help {
    --card-w: clamp(40px, 7.4dvh, 120px);
    --code: clamp(88px, 15dvh, 180px);
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--space-2);
    font-size: clamp(var(--text-s), 2.2dvh, var(--text-l));
  }
  .chart,
  .cards button,
  .hand {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
  }
  .chart {
    flex-direction: column;
    min-height: 0;
    padding: var(--space-1) var(--space-2);
  }
  .chart b {
    display: flex;
    align-items: center;
    color: var(--accent-text);
  }
  .figures {
    --figure-gap: 0.3em 0.9em;
    flex: 1;
    width: 100%;
    min-height: 0;
    font-size: 0.9em;
  }
  .cards {
    display: flex;
    gap: var(--space-2);
  }
  .cards button {
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    padding-block: 6px 2px;
  }
  .asked {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr) minmax(0, 1.1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .asked > :global(.button) {
    padding-inline: var(--space-2);
  }
  .asked > :global(.tall) {
    grid-row: span 2;
  }
  .hand {
    grid-row: span 2;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: calc(var(--code) + 2 * var(--space-1));
    padding: 3px 3px 3px var(--space-1);
    background: var(--surface-2);
  }
  .hand b {
    flex: 1;
  }
  .hand > :global([data-qr]) {
    flex: none;
  }
  .over {
    display: grid;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 500;
  }
  /* The field stays above the phone's keyboard, wherever the answers end. */
  .ask {
    min-height: 80dvh;
  }
  @media (orientation: landscape) {
    .help {
      grid-template: minmax(0, 1fr) auto / minmax(0, 3fr) minmax(0, 2fr);
      column-gap: var(--space-4);
    }
    .chart {
      grid-row: span 2;
      margin-bottom: var(--beside-buttons);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .help {
      --card-w: min(9vw, 15dvh);
    }
    .cards {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .figures {
      --figure-gap: 1.2em 2em;
    }
  }
</style>
