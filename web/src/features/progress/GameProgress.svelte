<!-- @component The progress in one game. It fills in while results and reviews arrive. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { ApiError } from '../../lib/api';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import GameCards from '../../ui/GameCards.svelte';
  import { Gathering } from './gathering.svelte';
  import Level from './Level.svelte';
  import Mistakes from './Mistakes.svelte';
  import Results from './Results.svelte';
  import { roundsIn } from './saved';
  import Trend from './Trend.svelte';

  let { game }: { game: string } = $props();

  const spec = $derived(gameSpec(game));
  const gathering = new Gathering(untrack(() => game));
  const games = $derived(gathering.games ?? []);
  const rounds = $derived(roundsIn(games));
  const { failure, busy, waiting, older } = $derived(gathering);
  const unit = $derived(spec.hasRounds ? 'round' : 'game');
</script>

{#if failure}
  <div class="state">
    <p role="alert">{failure instanceof ApiError ? failure.message : t('progress-no-storage')}</p>
    <Button icon="again" onclick={() => gathering.gather()}>{t('ui-retry')}</Button>
  </div>
{:else if busy}
  <p class="state muted" role="status" data-testid="gathering">
    {waiting.length ? t('progress-reviewing', { count: waiting.length, unit }) : t('ui-loading')}
  </p>
{:else if !rounds.length}
  <div class="none felt" data-testid="no-progress">
    <GameCards cards={spec.cards} />
    <p>{t('progress-none')}</p>
    <Button variant="primary" href="#/new/{game}">{t('progress-play', { game: t(`ui-${game}`) })}</Button>
  </div>
{:else if older}
  <div class="state">
    <Button icon="chart" onclick={() => void gathering.reviewOlder()}>
      {t('progress-review-older', { count: older, unit })}
    </Button>
  </div>
{/if}

{#if rounds.length}
  <div class="parts">
    {#if rounds.some(({ review }) => review)}
      <Mistakes {spec} {games} />
      {#if rounds.some(({ review }) => review?.accuracy !== undefined)}
        <Trend {spec} {games} {unit} figure="accuracy" />
      {/if}
      <Trend {spec} {games} {unit} figure="lost" />
    {/if}
    <Level {spec} {games} {unit} />
    <Results {spec} {games} {unit} />
  </div>
{/if}

<style>
  .state,
  .none {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
  }
  .none {
    --card-w: 52px;
    gap: var(--space-4);
    width: min(100%, 24rem);
    margin-inline: auto;
    padding: var(--space-5) var(--space-4);
    border-radius: var(--radius-l);
  }
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-4);
  }
  .parts > :global(section) {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  .parts :global(h2) {
    color: var(--muted);
    font-size: var(--text-s);
  }
  .parts :global(.headline) {
    font-size: var(--text-l);
    font-weight: 800;
    line-height: 1.3;
  }
  .parts :global(small) {
    display: block;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
  }
  .parts :global(table) {
    width: 100%;
    border-collapse: collapse;
  }
  .parts :global(:is(th, td)) {
    padding: 6px 0 6px var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .parts :global(th:first-child) {
    padding-left: 0;
    text-align: start;
  }
  .parts :global(thead th) {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .parts :global(tbody tr) {
    border-top: 1px solid var(--line);
  }
  .parts :global(tbody th) {
    font-weight: 600;
  }
</style>
