<!-- @component The playable combinations, each one tap away, between Clear or Sort and the whole list. -->
<script lang="ts">
  import type { Arrangement } from '../../../lib/table/arrangement.svelte';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import { tichuFace } from '../cards/notation';
  import type { Draft } from './draft.svelte';
  import { shortcuts, shorthand, type Shortcut } from './plays';
  import PlaysSheet from './PlaysSheet.svelte';
  import type { Seating } from './seating';
  import { combinationName } from './sentences';

  let { table, draft, hand }: { table: Seating; draft: Draft; hand: Arrangement } = $props();

  let room = $state(0);
  let listOpen = $state(false);

  const plays = $derived(table.myTurn ? (table.choices?.plays ?? []) : []);
  const leading = $derived(table.view.trick.length === 0);
  const all = $derived(shortcuts(plays, leading));
  const chipWidth = $derived(all[0]?.plays[0].kind === 'single' ? 48 : 62);
  const shown = $derived(all.slice(0, Math.floor((room + 4) / chipWidth)));

  function label({ kind, plays: [play] }: Shortcut): string {
    if (kind) return t(`tichu-kind-${kind}`);
    const special = play.kind === 'single' && tichuFace(play.cards[0]).special;
    return special ? t(`ui-card-${special}`) : shorthand(play);
  }

  function position(shortcut: Shortcut): number {
    return shortcut.plays.findIndex((play) => draft.isSelected(play.cards));
  }
</script>

<div class="shortcuts" role="group" aria-label={t('tichu-playable')}>
  <span class="end">
    {#if draft.selected.length}
      <Button
        variant="ghost"
        icon="close"
        label={t('tichu-clear')}
        data-testid="clear"
        onclick={() => draft.select([])}
      />
    {:else if table.driver.isLive && table.view.hand.length > 1}
      <Button
        variant="ghost"
        icon="sort"
        label={t('tichu-sort-by', { by: hand.nextSort })}
        data-testid="sort"
        onclick={() => hand.sort(hand.nextSort)}
      />
    {/if}
  </span>
  <div class="chips" bind:clientWidth={room}>
    {#each shown as shortcut (shortcut.kind ?? shortcut.plays[0].rank)}
      {const at = $derived(position(shortcut))}
      {const count = $derived(shortcut.plays.length)}
      {const text = $derived(label(shortcut))}
      <button
        class={{
          long: shortcut.kind || text.length > 4,
          single: !leading && shortcut.plays[0].kind === 'single',
        }}
        data-testid="shortcut"
        data-repeats={at + 1 < count && count > 1}
        aria-pressed={at >= 0}
        title={shortcut.kind ? undefined : combinationName(shortcut.plays[0])}
        onclick={() => draft.select(shortcut.plays[at + 1]?.cards ?? [])}
      >
        <span>
          {text}
          {#if count > 1}<small class="numeric">{at >= 0 ? `${at + 1}/${count}` : `×${count}`}</small>{/if}
        </span>
      </button>
    {/each}
  </div>
  <span class="end">
    {#if plays.length}
      <Button
        variant="ghost"
        icon="cards"
        label={t('tichu-playable')}
        data-testid="all-plays"
        onclick={() => (listOpen = true)}
      />
    {/if}
  </span>
</div>

{#if listOpen && plays.length}
  <PlaysSheet {plays} onpick={(play) => draft.select(play.cards)} onclose={() => (listOpen = false)} />
{/if}

<style>
  .shortcuts {
    display: flex;
    height: var(--target);
  }
  .end {
    flex: none;
    width: var(--target);
  }
  .chips {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: var(--space-1);
    min-width: 0;
  }
  button {
    flex: 1;
    min-width: var(--target);
    max-width: 96px;
    padding-block: 3px;
    font-weight: 700;
    line-height: 1.15;
  }
  button > span {
    display: grid;
    place-content: center;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    white-space: nowrap;
  }
  .long {
    font-size: clamp(11px, 1cqw, var(--text-s));
    letter-spacing: -0.02em;
  }
  /* A row of single cards is narrow, and some have names. */
  .long.single {
    font-size: 11px;
  }
  small {
    font-size: 12px;
    font-weight: 600;
    letter-spacing: 0;
  }
  [aria-pressed='true'] > span {
    background: var(--card);
    color: var(--card-ink);
  }
</style>
