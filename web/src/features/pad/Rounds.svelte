<!-- @component The rounds, the latest first. A tap on one edits it. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { defaultOptions } from '../../lib/declaration';
  import { numeral, signed } from '../../lib/numbers';
  import { roundName, sideNames } from '../../lib/pad/describe';
  import { tableAt } from '../../lib/pad/match';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import type { Slot } from '../../lib/pad/reading';
  import { t } from '../../lib/words.svelte';
  import Icon from '../../ui/Icon.svelte';

  let { pad, onedit }: { pad: Pad; onedit: (slot: Slot) => void } = $props();

  const { match, played } = $derived(pad.reading);
  const names = $derived(sideNames(match));
  const { points, running } = $derived(pad.standing);
  const chosen = $derived(Object.entries({ ...defaultOptions(gameSpec(pad.game)), ...match.setup }));
  const options = $derived(Object.fromEntries(chosen.map(([name, value]) => [name, String(value)])));
</script>

{#if played.length}
  <section class="panel" style:--sides={points[0].length}>
    <h2 class="sr-only">{t('pad-rounds')}</h2>
    <div class="line head muted" aria-hidden="true">
      <span></span>
      {#each names as name, side (side)}<span>{name}</span>{/each}
    </div>
    <ol reversed>
      {#each [...played.entries()].reverse() as [index, slot] (index)}
        {const round = $derived(match.rounds[index])}
        {const notes = $derived(pad.rules.notes?.(tableAt(match, index), round) ?? [])}
        <li>
          <button class="line numeric" onclick={() => onedit(slot)}>
            <span class="sr-only">{t('pad-edit-round', { round: roundName(pad.game, index + 1) })}</span>
            <span class="number muted" aria-hidden="true">{index + 1}</span>
            {#each points[index] as gained, side (side)}
              <span class="side">
                <span class="sr-only">{names[side]}</span>
                {#if !pad.rules.isSeries}
                  <span>
                    <b>{signed(gained)}</b> <small class="muted">{numeral(running[index + 1][side])}</small>
                  </span>
                {:else}
                  <b>{gained}</b>
                {/if}
                {#each notes.filter((note) => note.team === side) as { text, made } (text)}
                  <small class={['note', { made, lost: made === false }]}>{text}</small>
                {/each}
              </span>
            {/each}
            <span class="muted"><Icon name="edit" size={16} /></span>
            {#if slot.line?.inDoubt}
              <small class="copies note">{t('pad-in-question')}</small>
            {:else if slot.line?.copies.length}
              <small class="copies muted">{t('pad-copies')}</small>
            {/if}
          </button>
        </li>
      {/each}
    </ol>
  </section>
{:else}
  <p class="empty muted">{t(`pad-empty-${pad.game}`, options)}</p>
{/if}

<style>
  section {
    padding: 0;
    overflow: hidden;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .line {
    display: grid;
    grid-template-columns: 1.5rem repeat(var(--sides), minmax(0, 1fr)) 1.25rem;
    gap: 0 var(--space-1);
    align-items: center;
    width: 100%;
    padding: var(--space-2);
    text-align: center;
  }
  .head {
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .head span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    position: relative;
    min-height: var(--target);
    border-top: 1px solid var(--line);
    outline-offset: -3px;
  }
  .number {
    font-size: var(--text-s);
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.3;
  }
  b {
    font-size: 1.125rem;
  }
  small {
    font-size: var(--text-xs);
  }
  .note {
    color: var(--accent-text);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .made {
    color: var(--good);
  }
  .lost {
    color: var(--bad);
  }
  .copies {
    grid-column: 1 / -1;
  }
  .empty {
    padding: var(--space-4);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    font-size: var(--text-s);
    text-align: center;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--bg);
    }
  }
</style>
