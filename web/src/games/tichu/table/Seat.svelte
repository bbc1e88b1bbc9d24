<!-- @component One player: name, cards left, call, and what they last did. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import Avatar from '../../../ui/table/Avatar.svelte';
  import TimeBar from '../../../ui/table/TimeBar.svelte';
  import TichuCard from '../cards/TichuCard.svelte';
  import { t } from '../../../lib/words.svelte';
  import CallBadge from './CallBadge.svelte';
  import Fan from './Fan.svelte';
  import type { Place, Seating } from './seating';
  import { minus } from './sentences';

  let { table, place, showsBacks }: { table: Seating; place: Place; showsBacks: boolean } = $props();

  const seat = $derived(table.seatAt(place));
  const view = $derived(table.view);
  const count = $derived(view.counts[seat]);
  const active = $derived(view.waiting.includes(seat));
  const finish = $derived(view.out.indexOf(seat) + 1);
  const state = $derived.by(() => {
    if (finish) return t('tichu-place', { place: finish });
    if (view.passed.includes(seat)) return t('tichu-seat-passed');
    return !active && ['grand', 'exchange'].includes(view.phase) ? t('tichu-seat-ready') : undefined;
  });
</script>

<div class={['seat', place, { active }]} data-testid="seat-{seat}" data-anchor="seat-{seat}">
  <div class="backs" aria-hidden="true">
    {#if showsBacks}<Fan cards={Array(count).fill(undefined)} />{/if}
  </div>
  <div class="plate">
    <span class="face">
      <Avatar
        player={table.player(seat)}
        {active}
        colour="var(--{table.side(seat)})"
        speaks={place === 'near' ? 'right' : 'below'}
      />
    </span>
    <span class="name">{table.player(seat).name}</span>
    <span class="count" role="img" aria-label={t('tichu-cards-left', { count })}>
      {#if count}<TichuCard /><b class="numeric">{count}</b>{:else}<Icon
          name={finish === 1 ? 'crown' : 'check'}
          size={24}
        />{/if}
    </span>
    <span class="state">
      {#if active && table.driver.countdown}
        <TimeBar countdown={table.driver.countdown} />
      {:else if state}
        <b class={{ finish }}>{state}</b>
      {:else if table.showsPoints && (view.taken_points[seat] || !table.choices)}
        {t('tichu-points-short', { points: minus(view.taken_points[seat]) })}
      {:else}
        {t(place === 'across' ? 'tichu-partner' : 'tichu-opponent')}
      {/if}
    </span> <span class="call"><CallBadge {view} {seat} /></span>
  </div>
</div>

<style>
  .seat {
    --avatar: 34px;
    --card-w: 23px;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    font-size: var(--text-s);
  }
  .backs {
    display: none;
  }
  .plate {
    position: relative;
    display: grid;
    grid-template: 'face count' auto 'name name' auto 'state state' 18px / 1fr 1fr;
    gap: 2px var(--space-2);
    align-items: center;
    width: min(100%, 104px);
    padding: var(--space-2) var(--space-1) var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--felt-dark);
    box-shadow: var(--shadow);
    text-align: center;
  }
  .active .plate {
    border-color: var(--accent);
  }
  .face {
    display: flex;
    grid-area: face;
    justify-self: end;
  }
  .name {
    grid-area: name;
    overflow: hidden;
    font-weight: 700;
    line-height: 1.35;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .count {
    position: relative;
    grid-area: count;
    justify-self: start;
    color: var(--accent);
  }
  .count b {
    position: absolute;
    inset: 9% 10%;
    display: grid;
    place-content: center;
    border-radius: 2px;
    background: var(--card-back);
    color: #fff;
    font-size: calc(var(--card-w) * 0.6);
    letter-spacing: -0.04em;
  }
  .state {
    grid-area: state;
    color: var(--muted);
    font-size: 0.86em;
    line-height: 1.3;
    white-space: nowrap;
  }
  .state b {
    padding: 0 var(--space-2) 1px;
    border-radius: 99px;
    background: var(--card);
    color: var(--card-ink);
  }
  .state .finish {
    background: var(--accent);
  }
  .call {
    position: absolute;
    top: -7px;
    right: -4px;
    display: flex;
    rotate: 6deg;
  }

  @container board (min-width: 640px) {
    .plate {
      grid-template: 'face name count' auto 'face state count' 1.2em / auto minmax(0, 1fr) auto;
      row-gap: 0;
      width: min(100%, 184px);
      padding: 2px var(--space-3) 3px 6px;
      border-radius: 24px var(--radius) var(--radius) 24px;
      text-align: start;
    }
    .call {
      top: -11px;
    }
    .across .call {
      top: 50%;
      right: auto;
      left: calc(100% - 8px);
      translate: 0 -50%;
    }
  }

  @container board (min-width: 640px) and (min-height: 480px) {
    .seat {
      --avatar: 48px;
      --card-w: 32px;
      --badge-text: 15px;
      font-size: var(--text-m);
    }

    .plate {
      width: min(100%, 240px);
      column-gap: var(--space-3);
      padding: var(--space-2) var(--space-3) var(--space-2) 10px;
      border-radius: 34px var(--radius) var(--radius) 34px;
    }
    .seat .call {
      inset: -12px -6px auto auto;
      translate: none;
    }
  }
  @container board (min-width: 640px) and (min-height: 600px) {
    .backs {
      --card-w: 44px;
      --spread: 0.26;
      display: block;
      max-width: 100%;
      height: 62px;
    }
  }
</style>
