<!-- @component Every number of card points that a team can have. -->
<script lang="ts">
  import { numeral } from '../../../lib/numbers';
  import { t } from '../../../lib/words.svelte';
  import { CARD_POINTS, DOUBLE_WIN } from './scoring';

  interface Props {
    label: string;
    value: number;
    /** What this table calls a double win. */
    doubleWin: string;
    onpick: (points: number) => void;
    oncount: () => void;
  }

  let { label, value, doubleWin, onpick, oncount }: Props = $props();

  const { least, most, step } = CARD_POINTS;
  const CHOICES = Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
</script>

<div class="numeric" role="group" aria-label={label}>
  {#each CHOICES as points (points)}
    <button
      type="button"
      class={{ rare: points < 0 || points > CARD_POINTS.all }}
      aria-pressed={points === value}
      onclick={() => onpick(points)}
    >
      {numeral(points)}
    </button>
  {/each}
  <button type="button" class="word" aria-pressed={value === DOUBLE_WIN} onclick={() => onpick(DOUBLE_WIN)}>
    {doubleWin}
  </button>
  <button type="button" class="word" onclick={oncount}>{t('pad-count-cards')}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
  }
  button {
    min-height: var(--target);
    border-radius: var(--radius-s);
    background: var(--surface-2);
    font-weight: 700;
  }
  .rare {
    background: var(--bg);
    color: var(--muted);
  }
  .word {
    grid-column: span 2;
    border: 1px solid var(--line);
    background: none;
    font-size: var(--text-s);
    line-height: 1.1;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
  }
</style>
