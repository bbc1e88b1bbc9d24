<!-- @component One turning point. A mistake hides the better move at first, so that the player can try again first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { halfDone } from '../../lib/half-done.svelte';
  import { thisVisit } from '../../lib/router.svelte';
  import type { TurningPoint } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Badge from './Badge.svelte';
  import Move from './Move.svelte';
  import { sentences, spoken } from './phrases';
  import { boardPath, retrier, positionPath, type SeatRound } from './requests';
  import Scene from './Scene.svelte';

  interface Props {
    point: TurningPoint;
    part: SeatRound;
    game: string;
    names: string[];
    /** It is shown at a table that is in play, and so leads nowhere else. */
    atTable?: boolean;
    mayPlayAgain: boolean;
  }

  let { point, part, game, names, atTable = false, mayPlayAgain }: Props = $props();

  const playFrom = retrier();
  const { seq, scene, played } = $derived(point.decision);
  const { kind, other, difference, why, mistake_kind } = $derived(point.verdict);
  const mistake = $derived(kind === 'mistake');
  const shown = halfDone(
    untrack(() => `answer ${part.seat} ${seq}`),
    () => false,
    thisVisit,
  );
  const answered = $derived(shown.value);
</script>

<article class="panel" data-testid="turning-point" data-kind={kind}>
  <div class="halves">
    <div>
      <header>
        <Badge {kind} />
        <span class="size numeric">{t(`coach-${kind}-${game}`, { size: Math.round(difference) })}</span>
        {#if !atTable}<Button
            variant="ghost"
            icon="eye"
            label={t('coach-see-position')}
            href="#{positionPath(part, seq)}"
          />{/if}
      </header>
      <h3>{spoken(scene.caption, names)}</h3>
      <Scene {scene} {game} {names} />
    </div>
    <div class="moves">
      <Move label={t('coach-played')} move={played} {names} tone={mistake ? 'bad' : 'good'} />
      <div class="answer" aria-live="polite">
        {#if answered || !mistake}
          <Move label={t(`coach-other-${kind}`)} move={other} {names} tone={mistake ? 'good' : undefined} />
          <p data-testid="why">
            {#if mistake_kind}<b>{t(`mistake-${mistake_kind}`)}</b>{/if}{sentences(why, names)}
          </p>
          {#if !atTable}<Button
              variant="ghost"
              icon="list"
              href="#{boardPath({ ...part, seq })}"
              data-testid="analyse"
            >
              {t('board-moves')}
            </Button>{/if}
        {/if}
      </div>
      {#if mistake}
        <footer>
          <Button
            aria-expanded={answered}
            data-testid="show-answer"
            onclick={() => (shown.value = !answered)}
          >
            {t(answered ? 'coach-hide-answer' : 'coach-show-answer')}
          </Button>
          {#if mayPlayAgain && !atTable}<Button
              variant="primary"
              icon="again"
              data-testid="try-again"
              onclick={() => playFrom(part, seq)}
            >
              {t('coach-try-again')}
            </Button>{/if}
        </footer>
      {/if}
    </div>
  </div>
</article>

<style>
  .halves,
  .halves > div,
  .answer {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .halves,
  .moves {
    flex: 1;
    min-width: 0;
  }
  article {
    display: flex;
    container-type: inline-size;
    padding: var(--space-1) var(--space-3) var(--space-3);
    box-shadow: var(--shadow);
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  header {
    min-height: 44px;
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
  }
  .size {
    flex: 1;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
  }
  h3 {
    font-size: 0.9375rem;
  }
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--bg);
    font-size: 0.9375rem;
  }
  p b {
    display: block;
  }
  footer {
    margin-top: auto;
  }
  footer > :global(.button) {
    flex: auto;
    padding-inline: var(--space-2);
    font-size: 0.9375rem;
  }
  @container (min-width: 44rem) {
    .halves {
      display: grid;
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      gap: var(--space-5);
    }
    .moves {
      padding-top: var(--space-2);
    }
  }
</style>
