<!-- @component The analysis board at one move of a finished round. `?compare=` has somebody else's move there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../../lib/api';
  import { address, go } from '../../lib/router.svelte';
  import type { Reviewable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Board from './Board.svelte';
  import MoveStepper from './MoveStepper.svelte';
  import { namesIn, spoken } from './phrases';
  import { inRound } from './players';
  import { boardPath, patiently, positionsOf, positionPath, retrier, reviewPath } from './requests';
  import Scene from './Scene.svelte';

  let { id, round, seat }: Record<string, string> = $props();

  const playFrom = retrier();
  const part = $derived({ id: encodeURIComponent(id), round: Number(round), seat: Number(seat) });
  const opening = untrack(() =>
    Promise.all([patiently<Reviewable>(`/reviews/${part.id}`), positionsOf(part)]),
  );

  function compared(): Record<string, unknown> | undefined {
    try {
      return JSON.parse(address.query('compare') ?? '');
    } catch {
      return undefined;
    }
  }
</script>

<Page title={t('board-title')} back="#{reviewPath(part)}" wide>
  {#await opening}
    <p role="status">{t('ui-loading')}</p>
  {:then [of, positions]}
    {const asked = $derived(Number(address.query('seq')))}
    {const free = $derived(positions.filter((each) => each.is_choice || each.decision.seq === asked))}
    {const choices = $derived(free.length ? free : positions)}
    {const seqs = $derived(choices.map(({ decision }) => decision.seq))}
    {const index = $derived(Math.max(0, seqs.indexOf(asked)))}
    {const { seq, scene } = $derived(choices[index].decision)}
    {const names = $derived(namesIn(inRound(of, part.round), part.seat))}
    {const step = (by: number) => go(boardPath({ ...part, seq: seqs[index + by] }), { replace: true })}
    <div class="halves">
      <section class="panel">
        <nav>
          <MoveStepper {index} count={seqs.length} onstep={step}>
            {#snippet children(which)}
              <h2 role="status" data-testid="position">
                <small class="muted numeric">
                  {which}
                </small>
                {spoken(scene.caption, names)}
              </h2>
            {/snippet}
          </MoveStepper>
        </nav>
        <Scene {scene} game={of.game} {names} />
        <Button variant="ghost" icon="eye" href="#{positionPath(part, seq)}">
          {t('coach-see-position')}
        </Button>
      </section>
      <Board
        game={of.game}
        of={{ ...part, seq }}
        {names}
        compare={compared()}
        ontry={of.may_play_again ? (action) => playFrom(part, seq, action) : undefined}
      />
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button variant="primary" href="#/games">{t('ui-back')}</Button>
  {/await}
</Page>

<style>
  .halves,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }
  section {
    container-type: inline-size;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }
  nav {
    display: flex;
    align-items: center;
  }
  h2 {
    display: grid;
    flex: 1;
    font-size: 0.9375rem;
    text-align: center;
  }
  @media (min-width: 900px) {
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-5);
    }
    section {
      position: sticky;
      top: var(--space-3);
    }
  }
</style>
