<!-- @component Says what each row and each column of a sheet is. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { t } from '../../../lib/words.svelte';
  import { FIRST_ROWS, headingsAbove } from './columns';
  import { orderOf, writtenDays } from './days';
  import { ROLES, ROW_KINDS, type Layout, type Role } from './layout';
  import type { Sheet } from './sheet';

  let { sheet, layout = $bindable() }: { sheet: Sheet; layout: Layout } = $props();

  const TEAM_ROLES: Role[] = ['team1', 'team2', 'ranked', 'calls', 'round'];
  const { teams, hasRounds } = $derived(gameSpec(layout.game));
  const first = $derived(sheet.rows.slice(layout.start, FIRST_ROWS));
  const startAt = (start: number) => (layout = { ...layout, start, headings: headingsAbove(sheet, start) });

  function assign(column: number, role: Role) {
    const changed = { ...layout, roles: layout.roles.map((old, each) => (each === column ? role : old)) };
    layout = role === 'day' ? { ...changed, order: orderOf(writtenDays(sheet.rows, changed)) } : changed;
  }
</script>

{#each layout.roles as role, column (column)}
  {const samples = $derived(first.flatMap((cells) => cells[column] || []).slice(0, 3))}
  {#if layout.headings[column] || samples.length}
    {const isUnsure = $derived(layout.unsure.includes(column))}
    <label class={['club-field', { isUnsure }]}>
      {layout.headings[column] || t('sheet-column', { number: column + 1 })}
      {isUnsure ? `· ${t('sheet-unsure')}` : ''}
      <small class="muted">
        {samples.join(' | ').slice(0, 80)}
      </small>
      <select bind:value={() => role, (chosen) => assign(column, chosen)} data-testid="role">
        {#each ROLES.filter((it) => teams || !TEAM_ROLES.includes(it)) as each (each)}
          <option value={each}>{t(`sheet-role-${each}`)}</option>
        {/each}
      </select>
    </label>
  {/if}
{/each}
{#if hasRounds}
  <label class="club-field">
    {t('sheet-row-kind')}
    <select bind:value={() => layout.rows, (rows) => (layout = { ...layout, rows })} data-testid="row-kind">
      {#each ROW_KINDS as kind (kind)}<option value={kind}>{t(`sheet-rows-${kind}`)}</option>{/each}
    </select>
  </label>
{/if}
<label class="club-field">
  {t('sheet-first-row')}
  <select bind:value={() => layout.start, startAt}>
    {#each sheet.rows.slice(0, layout.start + 30) as cells, index (index)}
      <option value={index}>{index + 1}: {cells.filter(Boolean).join(' | ').slice(0, 40)}</option>
    {/each}
  </select>
</label>

<style>
  label {
    overflow-wrap: anywhere;
  }
  .isUnsure {
    padding-inline-start: var(--space-2);
    border-inline-start: 4px solid var(--accent-edge);
  }
</style>
