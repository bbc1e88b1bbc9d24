<!-- @component Says what each row and each column of a sheet is. -->
<script lang="ts">
  import { gameSpec } from '../../../games';
  import { t } from '../../../lib/words.svelte';
  import type { Rows } from './cells';
  import { orderIn } from './guess';
  import { ROLES, ROW_KINDS, type Layout, type Role } from './layout';

  let { rows, layout = $bindable() }: { rows: Rows; layout: Layout } = $props();

  const TEAM_ROLES: Role[] = ['team1', 'team2', 'scores', 'calls', 'round'];
  const FIRST_ROWS = 30;
  const { teams, hasRounds } = $derived(gameSpec(layout.game));
  const roles = $derived(ROLES.filter((role) => teams || !TEAM_ROLES.includes(role)));
  const samples = (column: number) =>
    rows
      .slice(layout.start, layout.start + 200)
      .flatMap((cells) => cells[column] || [])
      .slice(0, 3);

  function assign(column: number, role: Role) {
    const changed = {
      ...layout,
      roles: layout.roles.map((before, each) => (each === column ? role : before)),
    };
    layout = role === 'day' ? { ...changed, order: orderIn(rows, changed) } : changed;
  }

  function startAt(start: number) {
    const headings =
      rows
        .slice(0, start)
        .reverse()
        .find((cells) => cells.some(Boolean)) ?? [];
    layout = { ...layout, start, headings };
  }
</script>

<label class="club-field">
  {t('sheet-first-row')}
  <select bind:value={() => layout.start, startAt}>
    {#each rows.slice(0, FIRST_ROWS) as cells, index (index)}
      <option value={index}>{index + 1}: {cells.filter(Boolean).join(' | ').slice(0, 40)}</option>
    {/each}
  </select>
</label>
{#if hasRounds}
  <label class="club-field">
    {t('sheet-row-kind')}
    <select
      bind:value={() => layout.rows, (kind) => (layout = { ...layout, rows: kind })}
      data-testid="row-kind"
    >
      {#each ROW_KINDS as kind (kind)}<option value={kind}>{t(`sheet-rows-${kind}`)}</option>{/each}
    </select>
  </label>
{/if}
{#each layout.roles as role, column (column)}
  {#if layout.headings[column] || samples(column).length}
    <label class="club-field">
      {layout.headings[column] || t('sheet-column', { number: column + 1 })}
      <small class="muted">{samples(column).join(' | ').slice(0, 80)}</small>
      <select bind:value={() => role, (chosen) => assign(column, chosen)} data-testid="role">
        {#each roles as each (each)}<option value={each}>{t(`sheet-role-${each}`)}</option>{/each}
      </select>
    </label>
  {/if}
{/each}

<style>
  label {
    overflow-wrap: anywhere;
  }
</style>
