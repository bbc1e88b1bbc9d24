<!-- @component A game reviewed for one seat. Rounds appear as the server finishes them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import { address, go } from '../../lib/router.svelte';
  import type { Reviewable, RoundReview } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Graph from './Graph.svelte';
  import { markOf } from './graph';
  import { apiPath, boardPath, patiently } from './requests';
  import Round from './Round.svelte';

  let { of, seat }: { of: Reviewable; seat: number } = $props();

  const leaving = new AbortController();
  const soughtRound = Number(address.query('round'));
  let reviews = $state.raw<RoundReview[]>([]);
  let failure = $state.raw<unknown>();

  const marks = $derived(reviews.flatMap((review) => review.moves.map((move) => markOf(review, move))));
  const count = (kind: string) => marks.filter((each) => each === kind).length;

  async function fetchRounds() {
    failure = undefined;
    try {
      while (reviews.length < of.rounds) {
        const path = apiPath({ id: of.id, round: reviews.length + 1, seat });
        const next = await patiently<RoundReview>(path, { signal: leaving.signal });
        reviews = [...reviews, next];
      }
    } catch (error) {
      if (!leaving.signal.aborted) failure = error;
    }
  }

  onMount(() => {
    fetchRounds();
    return () => leaving.abort();
  });
</script>

<section class="overview felt">
  <header>
    <h2>{t(`coach-graph-${of.game}`)}</h2>
    <span>
      <i class="mistake" aria-hidden="true">▼</i>
      {t('coach-mistakes', { count: count('mistake') })}
    </span>
    <span><i class="good" aria-hidden="true">▲</i> {t('coach-finds', { count: count('good') })}</span>
  </header>
  <Graph
    game={of.game}
    {reviews}
    rounds={of.rounds}
    onpick={({ round, seq = 0 }) => go(boardPath({ id: of.id, round, seat, seq }))}
  />
  {#if failure}
    <p role="alert">{explain(failure)}</p>
    <Button onclick={fetchRounds}>{t('ui-retry')}</Button>
  {:else if reviews.length < of.rounds}
    {const progress = $derived(t('coach-progress', { round: reviews.length + 1, rounds: of.rounds }))}
    <p role="status" data-testid="progress">{progress}</p>
    <div class="progress"><span style:width="{(100 * (reviews.length + 0.5)) / of.rounds}%"></span></div>
  {:else}
    <p class="muted">{t('coach-graph-help')}</p>
  {/if}
</section>

{#each reviews as review (review.round)}
  <Round {of} {seat} {review} sought={review.round > 1 && review.round === soughtRound} />
{/each}
<p class="muted">{t('coach-fair')} {t(`coach-scale-${of.game}`)}</p>

<style>
  .overview {
    --mistake: #ff7d6e;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-3);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
    font-size: 0.8125rem;
  }
  header h2 {
    flex: auto;
    font-size: var(--text-m);
  }
  i {
    font-style: normal;
  }
  .mistake {
    color: var(--mistake);
  }
  .good {
    color: var(--accent);
  }
  p {
    font-size: 0.8125rem;
  }
  .progress {
    overflow: hidden;
    border-radius: 3px;
    background: var(--surface);
  }
  .progress span {
    display: block;
    height: 6px;
    background: var(--accent);
    animation: working 900ms infinite alternate;
    transition: width var(--travel);
  }
  @keyframes working {
    to {
      opacity: 0.5;
    }
  }
</style>
