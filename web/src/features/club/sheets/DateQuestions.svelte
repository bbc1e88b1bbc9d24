<!-- @component Asks what a sheet's dates leave open: their year, and the order of day and month. -->
<script lang="ts">
  import { ORDERS, timeOf, timesOf } from '../../../lib/import/dates';
  import { t } from '../../../lib/words.svelte';
  import { dayAt } from '../log/records';
  import { dayName } from '../words';
  import { lacksYear, orderOf, writtenDays } from './days';
  import type { Layout } from './layout';
  import type { Sheet } from './sheet';

  let { sheet, layout = $bindable() }: { sheet: Sheet; layout: Layout } = $props();

  const YEARS = Array.from({ length: 30 }, (_, ago) => new Date().getFullYear() - ago);
  const dates = $derived([...new Set(writtenDays(sheet.rows, layout))]);
  const year = $derived(layout.year ?? YEARS[0]);
  const yearless = $derived(dates.find(lacksYear));
  const unclear = $derived(!orderOf(dates) && dates.find((text) => timesOf(text, year).length > 1));
</script>

{#if yearless}
  <label class="club-field" data-testid="question">
    {t('sheet-which-year', { value: yearless })}
    <select bind:value={() => layout.year, (year) => (layout = { ...layout, year })} data-testid="year">
      <option value={undefined}>{t('club-choose')}</option>
      {#each YEARS as year (year)}<option value={year}>{year}</option>{/each}
    </select>
  </label>
{/if}
{#if unclear}
  <label class="club-field" data-testid="question">
    {t('sheet-which-day', { value: unclear })}
    <select bind:value={() => layout.order, (order) => (layout = { ...layout, order })} data-testid="order">
      <option value={undefined}>{t('club-choose')}</option>
      {#each timesOf(unclear, year) as time (time)}
        <option value={ORDERS.find((it) => timeOf(unclear, it, year) === time)}>
          {dayName(dayAt(time))}
        </option>
      {/each}
    </select>
  </label>
{/if}
