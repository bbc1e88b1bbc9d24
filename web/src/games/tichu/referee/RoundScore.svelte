<!-- @component The referee's question about a round: are these calls allowed at this table, and what does it score? -->
<script lang="ts">
  import type { OptionValues } from '../../../lib/declaration';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { ruling } from '../../../lib/ruling.svelte';
  import { t } from '../../../lib/words.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Verdict from '../../../ui/Verdict.svelte';
  import type { TichuAnswer } from './dispute';

  let { options }: { options: OptionValues } = $props();

  /** Our side first. */
  const SEATS = [0, 2, 1, 3];
  const STAKES = [0, 100, 200];
  /** The judge is asked about a double win as 200 to 0, whatever it is worth at the table. */
  const OUTCOMES = [
    { points: [200, 0], label: () => t('referee-our-double-win') },
    { points: [0, 200], label: () => t('referee-their-double-win') },
    ...Array.from({ length: 31 }, (_, step) => 125 - 5 * step).map((ours) => ({
      points: [ours, 100 - ours],
      label: () => t('referee-us-them', { ours, theirs: 100 - ours }),
    })),
  ];
  const EVEN = OUTCOMES.findIndex(({ points }) => points[0] === points[1]);

  const round = halfDone('round', () => ({
    calls: [0, 0, 0, 0],
    first: null as number | null,
    outcome: EVEN,
  }));

  const judge = ruling<TichuAnswer & { points?: [number, number] }>(() => {
    const { calls, first, outcome } = round.value;
    return { game: 'tichu', card_points: OUTCOMES[outcome].points, calls, first, options };
  });
  const verdict = $derived.by(() => {
    if (!judge.answer) return;
    const { points, error, message = '' } = judge.answer;
    if (!points) return { tone: 'no' as const, text: error ?? message };
    return { tone: 'plain' as const, text: t('referee-scored', { ours: points[0], theirs: points[1] }) };
  });
</script>

<div class="round" data-testid="round-score">
  <div class="calls">
    {#each SEATS as seat (seat)}
      <b>{t(`referee-seat-${seat}`)}</b>
      <Segments
        bind:value={round.value.calls[seat]}
        options={STAKES.map((value) => ({ value, label: t(`referee-stake-${value}`) }))}
        label={t(`referee-seat-${seat}`)}
      />
    {/each}
  </div>
  <div class="outcome">
    <label>
      {t('referee-first')}
      <select bind:value={round.value.first}>
        <option value={null}>{t('referee-choose')}</option>
        {#each SEATS as seat (seat)}<option value={seat}>{t(`referee-seat-${seat}`)}</option>{/each}
      </select>
    </label>
    <label>
      {t('referee-card-points')}
      <select bind:value={round.value.outcome}>
        {#each OUTCOMES as { label }, value (value)}<option {value}>{label()}</option>{/each}
      </select>
    </label>
    <Verdict
      prompt={judge.answer?.reason === 'first_needed' ? judge.answer.message : undefined}
      ruling={verdict}
      onclear={round.clear}
    />
  </div>
</div>

<style>
  .round,
  .calls,
  .outcome,
  label {
    display: grid;
    align-items: center;
    gap: 6px;
  }
  .round {
    padding-top: var(--space-2);
  }
  .calls,
  label {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
    line-height: 1.15;
  }
  label {
    font-weight: 700;
  }
  select {
    width: 100%;
  }
  @media (min-width: 700px) {
    .round {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      column-gap: var(--space-4);
    }
  }
</style>
