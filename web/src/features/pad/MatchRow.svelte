<!-- @component A match in the history. -->
<script lang="ts">
  import { numeral } from '../../lib/numbers';
  import { dayOf, playersLine, ranking, sideNames } from '../../lib/pad/describe';
  import { standingOf } from '../../lib/pad/match';
  import { hasQuestions } from '../../lib/pad/reading';
  import { padPath } from '../../lib/pad/saved';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { ListedPad } from './pads';

  let { pad, onremove }: { pad: ListedPad; onremove: () => void } = $props();

  const { match } = $derived(pad);
  const { totals, places, winners } = $derived(standingOf(match));
  const names = $derived(sideNames(match));
</script>

<li>
  <a href="#{padPath(pad.saved)}">
    <small class="muted">
      {dayOf(match.started)} · {t(`pad-count-${match.rules.game}`, { count: match.rounds.length })}
      {#if !winners.length}· {t('pad-unfinished')}{/if}
    </small>
    {#if hasQuestions(pad)}<small class="side won">
        <Icon name="warning" size={16} />{t('pad-has-question')}
      </small>{/if}
    {#each ranking(places) as side (side)}
      {const won = $derived(winners.includes(side))}
      <span class={['side', { won }]}>
        <span class="name">{names[side]}</span>
        {#if won}<Icon name="trophy" size={16} /><span class="sr-only">{t('pad-winner')}</span>{/if}
        <span class="total numeric">{numeral(totals[side])}</span>
      </span>
    {/each}
  </a>
  <Button
    variant="ghost"
    icon="trash"
    label={t('pad-delete-match', { players: playersLine(match) })}
    onclick={onremove}
  />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    padding-block: var(--space-2);
    color: inherit;
    text-decoration: none;
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .won {
    color: var(--accent-text);
    font-weight: 700;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .total {
    margin-left: auto;
    font-weight: 700;
  }
</style>
