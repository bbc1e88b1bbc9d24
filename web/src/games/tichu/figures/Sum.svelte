<!-- @component How one team's score for a round adds up. -->

<script lang="ts">
  import type { OptionValues } from '../../../lib/declaration';
  import type { TichuSumFigure } from '../../../lib/wire';
  import { numeral, signed } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import { DOUBLE_WIN } from '../pad/scoring';

  /** `options` are a café's house rules. */
  let { figure, asking }: { figure: TichuSumFigure & { options?: OptionValues }; asking: boolean } = $props();

  const isDoubleWin = $derived(figure.card_points[0] === DOUBLE_WIN);
  const cards = $derived(
    isDoubleWin ? Number(figure.options?.double_win_points ?? DOUBLE_WIN) : figure.card_points[0],
  );
  const call = $derived(figure.points[0] - figure.card_points[0]);
</script>

<div class="sum numeric">
  {#if cards}
    <p><b>{cards}</b>{t(isDoubleWin ? 'figure-double-win' : 'figure-cards')}</p>
  {:else}
    <p class={{ total: call > 0 }}><b>{signed(call)}</b></p>
  {/if}
  {#if cards && call}
    <b>{asking ? '±' : call > 0 ? '+' : '−'}</b>
    <p><b>{Math.abs(call)}</b>{t('figure-call')}</p>
    <b>=</b>
    <p class="total"><b>{asking ? '?' : numeral(cards + call)}</b>{t('figure-your-team')}</p>
  {/if}
</div>

<style>
  .sum {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  p {
    display: grid;
    padding: 0.5em 0.6em;
    border-radius: var(--radius);
    background: var(--surface-2);
    white-space: nowrap;
  }
  b {
    font-size: min(var(--card-max) * 0.5, 9cqw);
  }
  p:only-child b {
    font-size: min(var(--card-max) * 0.6, 14cqw);
  }
  .total {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
