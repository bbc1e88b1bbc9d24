<!-- @component Asks what a sheet's dates leave open: their year, and the order of day and month. -->
<script lang="ts">
  import { attempt, Refused } from '../../../lib/refused';
  import { t } from '../../../lib/words.svelte';
  import { dayName } from '../words';
  import type { Rows } from './cells';
  import { guessOrder, lacksYear, ORDERS, readDay } from './days';
  import { datesIn } from './guess';
  import type { Layout } from './layout';

  let { rows, layout = $bindable() }: { rows: Rows; layout: Layout } = $props();

  const YEARS = Array.from({ length: 30 }, (_, ago) => new Date().getFullYear() - ago);
  const dates = $derived(datesIn(rows, layout));
  const yearless = $derived(dates.find(lacksYear));
  const dayOf = (text: string, order: Layout['order']) =>
    attempt(() => readDay(text, { order, year: layout.year ?? YEARS[0] }));
  const daysOf = (text: string) =>
    ORDERS.map((order) => ({ order, day: dayOf(text, order) })).filter(
      (each): each is typeof each & { day: string } => !(each.day instanceof Refused),
    );
  const unclear = $derived(
    guessOrder(dates)
      ? undefined
      : dates.find((text) => new Set(daysOf(text).map(({ day }) => day)).size > 1),
  );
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
      {#each daysOf(unclear).filter(({ day }, place, all) => all.findIndex((other) => other.day === day) === place) as { order, day } (order)}
        <option value={order}>{dayName(day)}</option>
      {/each}
    </select>
  </label>
{/if}
