<!-- @component The score before the round. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';

  let { score, onchange }: { score?: number[]; onchange: (score?: number[]) => void } = $props();

  function tell({ currentTarget: fields }: { currentTarget: HTMLFieldSetElement }) {
    const totals = [...fields.querySelectorAll('input')].map((field) => field.valueAsNumber);
    onchange(totals.every(Number.isNaN) ? undefined : totals.map((total) => Math.round(total) || 0));
  }
</script>

<fieldset onchange={tell}>
  <legend>{t('position-score')}</legend>
  {#each ['us', 'them'] as team, side (team)}
    <label>
      {t(`position-${team}`)}
      <input
        class="numeric"
        type="number"
        step="5"
        value={score?.[side]}
        placeholder="0"
        data-testid="score-{team}"
      />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--space-1);
    font-weight: 600;
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  input {
    min-width: 0;
    text-align: center;
  }
</style>
