<!-- @component The set with this `id`, or today's deal of a `game`: the way in, and everybody's results. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { isInBrowser } from '../../lib/engine/routing';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import EarlierAnswers from './EarlierAnswers.svelte';
  import { OpenSet } from './open-set.svelte';
  import Results from './Results.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import Start from './Start.svelte';
  import { againstPar, conditionsOf, daysOf, titleOf } from './words';

  let { game, id }: { game?: string; id?: string } = $props();

  const open = new OpenSet(
    untrack(() => (game ? `/daily/${game}` : `/sets/${encodeURIComponent(id ?? '')}`)),
  );
  const set = $derived(open.info);
  let sharing = $state(false);
</script>

<Page title={t(`sets-kind-${set?.kind ?? (game ? 'daily' : 'set')}`)}>
  {#if open.problem}<p class="panel" role="alert">{open.problem}</p>{/if}
  {#if set}
    {const Card = $derived(gameSpec(set.game).cards.Card)}
    {const byLink = $derived(isInBrowser(set.id))}
    {const played = $derived(againstPar(set) !== undefined)}
    <section class="cover felt">
      {#if !played}
        <div class="fan">
          {#each [-2, -1, 0, 1, 2] as turn (turn)}<span style:--turn={turn}><Card /></span>{/each}
        </div>
      {/if}
      <h2>{titleOf(set)}</h2>
      <p class="muted">{[t(`ui-${set.game}`), daysOf(set)].filter(Boolean).join(' · ')}</p>
      <p class="muted note" data-testid="conditions">{conditionsOf(set)}</p>
    </section>
    {#if set.weights && set.weights !== set.weights_here && set.next}
      <p class="panel note" data-testid="other-bots">{t('sets-bots-changed')}</p>
    {/if}
    {#if set.next}<Start {set} deal={set.next} />{/if}
    {#if set.closed}<p class="note" data-testid="closed">{t('refusal-set_closed')}</p>{/if}
    <Results {set} />
    <EarlierAnswers {set} answers={open.answers} />
    <Button
      variant={set.next ? 'plain' : 'primary'}
      icon="share"
      data-testid="share"
      onclick={() => (sharing = true)}
    >
      {t(
        played && !set.knows_cards && (byLink || set.kind === 'daily') ? 'sets-send-results' : 'sets-invite',
      )}
    </Button>
    {#if set.kind === 'daily' && set.closed}
      <Button icon="play" href="#/daily/{set.game}">{t('sets-kind-daily')}</Button>
    {/if}
    <Button variant="ghost" icon="plus" href="#/sets?game={set.game}" data-testid="new-set">
      {t('sets-new')}
    </Button>
    {#if sharing}<ShareSheet {set} onclose={() => (sharing = false)} />{/if}
  {:else if open.problem}
    <Button variant="primary" href="#/">{t('ui-home')}</Button>
  {:else}
    <p role="status">{t('ui-loading')}</p>
  {/if}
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
  .note {
    font-size: var(--text-s);
  }
</style>
