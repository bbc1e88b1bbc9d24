<!-- @component A reviewed round's accuracy, and each of its moves with its mark and its cost. -->
<script lang="ts">
  import type { RoundReview } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Badge from './Badge.svelte';
  import { markOf } from './graph';
  import { gapMark, spoken } from './phrases';
  import { boardPath, type SeatRound } from './requests';

  interface Props {
    review: RoundReview;
    game: string;
    names: string[];
    /** With it, each move leads to the board. */
    part?: SeatRound;
  }

  let { review, game, names, part }: Props = $props();

  const { moves, accuracy, lost } = $derived(review);
  const figures = $derived([
    ...(accuracy === null ? [] : [t('coach-accuracy', { percent: accuracy })]),
    ...(lost ? [t(`coach-lost-${game}`, { size: Math.round(lost) })] : []),
  ]);
</script>

<Fold id="marked-moves" label={t('coach-all-moves', { count: moves.length })} detail={figures.join(' · ')}>
  <ol>
    {#each moves as move (move.seq)}
      {const kind = $derived(markOf(review, move))}
      <li>
        <svelte:element
          this={part ? 'a' : 'div'}
          href={part && `#${boardPath({ ...part, seq: move.seq })}`}
          data-testid="marked-move"
        >
          <span>{spoken(move.played.name, names)}</span>
          {#if move.cost}<small class="numeric">{gapMark(game, -move.cost)}</small>{/if}
          {#if kind}<Badge {kind} />{:else}<small class="muted">{t('table-by-bot')}</small>{/if}
        </svelte:element>
      </li>
    {/each}
  </ol>
</Fold>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
    columns: 20rem;
    column-gap: var(--space-5);
  }
  li > :global(*) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    border-bottom: 1px solid var(--line);
    color: inherit;
    font-size: var(--text-s);
    text-decoration: none;
    break-inside: avoid;
  }
  span {
    flex: 1;
  }
</style>
