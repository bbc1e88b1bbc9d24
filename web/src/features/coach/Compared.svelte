<!-- @component Two moves side by side: which is better and why, and how each ends. -->
<script lang="ts">
  import type { Comparison, Heading } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Move from './Move.svelte';
  import { figureMark, inFull, sizeMark, spoken, valueMark } from './phrases';

  interface Props {
    comparison: Comparison;
    headings: Heading[];
    game: string;
    names: string[];
  }

  let { comparison, headings, game, names }: Props = $props();

  const { move, other, lead, reason } = $derived(comparison);
  const isBehind = $derived((lead ?? 0) < 0);
  const figures = $derived([move, other].flatMap((each) => each?.figures ?? []));
  const verdict = $derived(
    lead === null
      ? t('board-equal-to')
      : t(isBehind ? 'board-behind' : 'board-ahead', { size: sizeMark(game, Math.abs(lead)) }),
  );
</script>

{#if other}<Move label={verdict} move={other.move} {names} tone={isBehind ? 'good' : undefined} />{/if}
<p data-testid="why">
  {#if isBehind}<b>{t('board-why-better')}</b>{/if}
  {inFull(reason, names)}
</p>
{#if figures.length > 1}
  <table class="numeric">
    <thead>
      <tr><td></td><th scope="col">{t('board-this')}</th><th scope="col">{t('board-that')}</th></tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">{t(`board-value-${game}`)}</th>
        {#each figures as { value }, side (side)}<td>{valueMark(game, value)}</td>{/each}
      </tr>
      {#each headings as heading, place (place)}
        <tr>
          <th scope="row">{spoken(heading.name, names)}</th>
          {#each figures as { others }, side (side)}<td>{figureMark(heading, others[place])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--bg);
    font-size: 0.9375rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
  }
  th,
  td {
    padding: 2px var(--space-1);
    text-align: end;
  }
  th {
    color: var(--muted);
    font-weight: 600;
  }
  tbody th {
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
