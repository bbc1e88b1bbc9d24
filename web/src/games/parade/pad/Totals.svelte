<!-- @component Enters a game by each player's total, for a table that has counted by itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { sideNames } from '../../../lib/pad/describe';
  import type { Table } from '../../../lib/pad/match';
  import { attempt, Refused } from '../../../lib/refused';
  import { wholeNumber } from '../../../lib/import/numbers';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import ScoreField from '../../../ui/ScoreField.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { PARADE, score, type ParadeRound } from './scoring';

  interface Props {
    table: Table;
    /** Names the game that is being entered. */
    about: string;
    round?: ParadeRound;
    onsave: (round: ParadeRound) => void;
    onclose: () => void;
  }

  let { table, about, round, onsave, onclose }: Props = $props();

  const blank = () =>
    round ? score(round, table.setup).totals.map(String) : table.setup.players.map(() => '');
  const texts = halfDone('totals', blank, () => untrack(() => about));
  let refused = $state.raw<Refused>();

  function save() {
    const totals = texts.value.map(wholeNumber);
    const read = totals.some(Number.isNaN)
      ? new Refused('pad_scores_needed')
      : attempt(() => PARADE.readRound({ score: totals }, table.setup));
    if (read instanceof Refused) return void (refused = read);
    texts.clear();
    onsave(read);
  }
</script>

<Sheet title={t('pad-by-totals')} {onclose}>
  {#each sideNames(table) as name, seat (seat)}
    <ScoreField label={name} bind:text={texts.value[seat]} onenter={save} />
  {/each}
  <Reason {refused} />
  {#snippet footer()}
    <Button variant="primary" size="large" wide onclick={save}>{t('ui-save')}</Button>
  {/snippet}
</Sheet>
