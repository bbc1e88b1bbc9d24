<!-- @component Settings and marks on which the phones disagree, until somebody picks. -->
<script lang="ts">
  import { describeRound, describeSetup, roundName } from '../../lib/pad/describe';
  import type { Round } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Conflict, Slot } from '../../lib/pad/reading';
  import { attempt, Refused } from '../../lib/refused';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Asking from '../../ui/Asking.svelte';

  let { pad, onedit }: { pad: Pad; onedit: (slot: Slot, draft: Round) => void } = $props();

  const { match, conflicts } = $derived(pad.reading);

  function subject(conflict: Conflict): string {
    if (conflict.about === 'setup') return t('pad-settings');
    if (conflict.about === 'late mark') return roundName(pad.game, conflict.slot.number);
    return pad.rules.markSubject(match, conflict.name);
  }

  function choices(conflict: Conflict): string[] {
    if (conflict.about === 'setup') return conflict.versions.map((setup) => describeSetup(pad.rules, setup));
    if (conflict.about === 'late mark') return conflict.versions.map((round) => describeRound(match, round));
    return conflict.versions.map((value) => pad.rules.markValue(match, value, conflict.name));
  }

  /** A round with a late call added may not yet say who went out first. */
  function isComplete(round: Round): boolean {
    return !(attempt(() => pad.rules.readRound(round, pad.setup)) instanceof Refused);
  }

  function choose(conflict: Conflict, index: number) {
    const round = conflict.about === 'late mark' && conflict.versions[index];
    if (round && !isComplete(round)) onedit(conflict.slot, round);
    else pad.settle(conflict, index);
  }
</script>

{#each conflicts as conflict (conflict.key)}
  <Asking title={t('pad-conflict', { subject: subject(conflict) })} detail={t('pad-conflict-detail')}>
    {#each choices(conflict) as choice, index (index)}
      <Button onclick={() => choose(conflict, index)}>{choice}</Button>
    {/each}
  </Asking>
{/each}
