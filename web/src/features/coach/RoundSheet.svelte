<!-- @component The review of one's own finished round, at the table, while the match goes on. -->
<script lang="ts">
  import { explain } from '../../lib/api';
  import type { LiveTable } from '../../lib/table/live.svelte';
  import type { RoundReview } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Moves from './Moves.svelte';
  import { namesAt } from './phrases';
  import { apiPath, patiently, reviewPath } from './requests';
  import TurningPoint from './TurningPoint.svelte';

  interface Props {
    live: LiveTable;
    round: number;
    seat: number;
    onclose: () => void;
  }

  let { live, round, seat, onclose }: Props = $props();

  const id = $derived(live.table.id);
  const part = $derived({ id, round, seat });
  const review = $derived(patiently<RoundReview>(apiPath(part)));
  /** With other people at the table, leaving it would keep them waiting. */
  const mayLeave = $derived(live.table.seats.filter(({ kind }) => kind === 'person').length === 1);
</script>

<Sheet title="{t('coach-review')} · {t('coach-round', { round })}" {onclose}>
  {#await review}
    <p role="status">{t('coach-review-looking')}</p>
  {:then found}
    {const { turning_points, by_bot } = $derived(found)}
    <div data-testid="round">
      {#if by_bot}<p class="muted">{t('coach-by-bot', { count: by_bot })}</p>{/if}
      {#each turning_points as point (point.decision.seq)}
        <TurningPoint
          {point}
          {part}
          game={live.table.game}
          names={namesAt(live)}
          atTable
          mayPlayAgain={false}
        />
      {:else}
        <p>{t('coach-no-turning-points')}</p>
      {/each}
      <Moves review={found} game={live.table.game} names={namesAt(live)} part={mayLeave ? part : undefined} />
      {#if mayLeave}<Button icon="chart" href="#{reviewPath(part)}" data-testid="whole-review">
          {t('coach-review-whole')}
        </Button>{/if}
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  p {
    font-size: var(--text-s);
  }
</style>
