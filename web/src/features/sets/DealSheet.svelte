<!-- @component One player's deal: its score, and where a friend first played it differently from the reader. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../../lib/api';
  import { signed } from '../../lib/numbers';
  import { seatName } from '../../lib/table/names';
  import type { Difference, SetInfo, SetRow } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { boardPath, Move, patiently, resultMark, reviewPath, sentences } from '../coach';
  import { nameOf, rowsOf } from './words';

  let { set, row, deal, onclose }: { set: SetInfo; row: SetRow; deal: number; onclose: () => void } =
    $props();

  const { own, cell, name, names, finding } = untrack(() => {
    const cells = rowsOf(set).map(({ cells }) => cells[deal - 1]);
    const own = cells.find((each) => each?.table && each.finished);
    const path = `/sets/${set.id}/differences/${deal}/${row.entrant}`;
    return {
      own: own && { id: own.table as string, round: own.round, seat: set.seat },
      cell: row.cells[deal - 1],
      name: nameOf(row),
      names: set.levels.map((_, seat) =>
        seat === set.seat ? t('table-you') : seatName({ kind: 'bot', name: '', number: 0 }, seat),
      ),
      finding: own && !row.mine ? patiently<Difference>(path) : undefined,
    };
  });
</script>

<Sheet title={set.deals > 1 ? `${name} · ${t('sets-deal', { deal })}` : name} {onclose}>
  {#if cell && cell.score !== null}
    <p class="numeric">
      {t(`coach-result-${set.game}`, { points: resultMark(set.game, cell.score) })}
      {#if cell.ahead !== null}· {t('sets-against-par')} {signed(cell.ahead)}{/if}
    </p>
  {/if}
  {#if own && finding}
    {#await finding}
      <p role="status">{t('ui-loading')}</p>
    {:then { kind, seq, scene, own: played, other }}
      <div class="stack" data-testid="difference" data-kind={kind}>
        <h3>{t(`sets-difference-${kind}`, { name })}</h3>
        {#if scene && played && other}
          <p class="muted">{sentences([scene.caption], names)}</p>
          <Move label={t('table-you')} move={played} {names} />
          <Move label={name} move={other} {names} />
          {#if typeof seq === 'number'}<Button
              variant="primary"
              icon="scales"
              href="#{boardPath({ ...own, seq, compare: other.action })}&back=/set/{set.id}"
              data-testid="to-board"
            >
              {t('sets-to-board')}
            </Button>{/if}
        {/if}
      </div>
    {:catch error}
      <p role="alert">{explain(error)}</p>
    {/await}
  {:else if own}
    <Button variant="primary" icon="chart" href="#{reviewPath(own)}" data-testid="review">
      {t('coach-review')}
    </Button>
  {/if}
</Sheet>

<style>
  .numeric::first-letter {
    text-transform: uppercase;
  }
</style>
