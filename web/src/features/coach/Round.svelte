<!-- @component One round of a review. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Reviewable, RoundReview } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Moves from './Moves.svelte';
  import { namesIn, resultMark } from './phrases';
  import { inRound } from './players';
  import { positionPath } from './requests';
  import TurningPoint from './TurningPoint.svelte';

  interface Props {
    of: Reviewable;
    seat: number;
    review: RoundReview;
    /** The address asks for this round, so it scrolls into view. */
    sought: boolean;
  }

  let { of, seat, review, sought }: Props = $props();

  const { round, result, turning_points, by_bot } = $derived(review);
  const names = $derived(namesIn(inRound(of, round), seat));
  const mayPlayAgain = $derived(of.may_play_again ?? true);
  const part = $derived({ id: of.id, round, seat });
</script>

<section data-testid="round" {@attach (section) => void (sought && section.scrollIntoView())}>
  <h2>
    {of.rounds > 1 ? t('coach-round', { round }) : t('coach-turning-points')}
    {#if of.played_by?.some((run) => run.seat === seat)}· {names[seat]}{/if}
    <small class="numeric">{t(`coach-result-${of.game}`, { points: resultMark(of.game, result) })}</small>
  </h2>
  {#if by_bot}<p class="muted" data-testid="by-bot">{t('coach-by-bot', { count: by_bot })}</p>{/if}
  <div class="points">
    {#each turning_points as point (point.decision.seq)}
      <TurningPoint {point} {part} game={of.game} {names} {mayPlayAgain} />
    {:else}
      <p class="panel muted">{t('coach-no-turning-points')}</p>
    {/each}
  </div>
  {#if review.moves.length}
    <div class="moves"><Moves {review} game={of.game} {names} {part} /></div>
    <div class="links">
      <Button icon="eye" href="#{positionPath(part)}" data-testid="every-move">
        {t('coach-every-move')}
      </Button>
      {#if mayPlayAgain}<Button
          icon="people"
          href="#/challenge/{of.id}/{round}/{seat}"
          data-testid="challenge"
        >
          {t('coach-challenge')}
        </Button>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'title' 'points' 'moves' 'links' / minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    margin-top: var(--space-2);
    scroll-margin: var(--space-4);
  }
  small {
    margin-left: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
  }
  .points {
    display: grid;
    grid-area: points;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3);
  }
  .moves {
    grid-area: moves;
  }
  p {
    font-size: var(--text-s);
  }
  .links {
    display: flex;
    grid-area: links;
    gap: var(--space-2);
    font-size: var(--text-s);
  }
  .links > :global(.button) {
    flex: auto;
    padding-inline: var(--space-3);
  }
  @media (min-width: 700px) {
    section {
      grid-template: 'title links' 'points points' 'moves moves' / 1fr auto;
    }
  }
</style>
