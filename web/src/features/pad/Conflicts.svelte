<!-- @component Entries from different phones that disagree, until somebody picks. -->
<script lang="ts">
  import { describeRound, describeSetup, roundName } from '../../lib/pad/describe';
  import type { Round } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Conflict, Slot } from '../../lib/pad/reading';
  import { attempt, Refused } from '../../lib/pad/refused';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';

  let { pad, onedit }: { pad: Pad; onedit: (slot: Slot, draft: Round) => void } = $props();

  const { match, played, conflicts } = $derived(pad.reading);

  function subject(conflict: Conflict): string {
    if (conflict.about === 'setup') return t('pad-settings');
    if (conflict.about === 'round') return roundName(pad.game, played.indexOf(conflict.slot) + 1);
    return pad.rules.markSubject(match, conflict.name);
  }

  function choices(conflict: Conflict): string[] {
    if (conflict.about === 'setup') return conflict.versions.map((setup) => describeSetup(pad.rules, setup));
    if (conflict.about === 'round') {
      return conflict.versions.map((round) =>
        round ? describeRound(match, round) : t('pad-conflict-deleted'),
      );
    }
    return conflict.versions.map((value) => pad.rules.markValue(match, value));
  }

  /** A round with a late call added may not yet say who went out first. */
  function isComplete(round: Round): boolean {
    return !(attempt(() => pad.rules.readRound(round, pad.setup)) instanceof Refused);
  }

  function choose(conflict: Conflict, index: number) {
    const round = conflict.about === 'round' && conflict.versions[index];
    if (round && !isComplete(round)) onedit(conflict.slot, round);
    else pad.settle(conflict, conflict.versions[index]);
  }
</script>

{#each conflicts as conflict (conflict.key)}
  <section class="panel" role="alert" data-testid="conflict">
    <h2><Icon name="warning" />{t('pad-conflict', { subject: subject(conflict) })}</h2>
    <p class="muted">{t('pad-conflict-detail')}</p>
    {#each choices(conflict) as choice, index (index)}
      <Button onclick={() => choose(conflict, index)}>{choice}</Button>
    {/each}
    {#if conflict.about === 'round' && conflict.slot.entered.length > 1}
      {const { slot } = $derived(conflict)}
      <Button variant="ghost" icon="plus" onclick={() => pad.keepAll(slot)}>{t('pad-keep-all')}</Button>
    {/if}
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 2px solid var(--accent-edge);
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    gap: var(--space-2);
    color: var(--accent-text);
    font-size: var(--text-m);
  }
  p {
    font-size: var(--text-s);
  }
</style>
