<!-- @component What else a player may know of a position: the seats, the wish, the cards gone and the score. -->
<script lang="ts">
  import type { PositionProps } from '../../../lib/position';
  import { t } from '../../../lib/words.svelte';
  import Select from '../../../ui/Select.svelte';
  import { RANKS, shortName } from '../referee/dispute';
  import { OTHERS, seatName, type TichuAsked } from './asked';
  import Place from './Place.svelte';
  import Score from './Score.svelte';

  let { asked, onchange, onfill }: PositionProps<TichuAsked> = $props();

  const COUNTS = [null, ...Array(15).keys()];

  const counts = $derived(
    [1, 2, 3].map((seat) => (asked.out?.includes(seat) ? 0 : (asked.counts?.[seat - 1] ?? null))),
  );
  const calls = $derived(asked.calls ?? [0, 0, 0, 0]);
  const out = $derived(OTHERS.filter((seat) => counts[seat - 1] === 0));

  const put = <T,>(all: T[], at: number, value: T) => all.map((each, place) => (place === at ? value : each));

  function countName(count: number | null): string {
    return count === null ? t('position-unsaid') : t('position-count', { count });
  }
</script>

<div class="seats">
  {#each [...OTHERS, 0] as seat (seat)}
    {const name = $derived(seatName(seat))}
    <b>{name}</b>
    {#if seat}
      <Select
        bare
        id="count-{seat}"
        label={t('position-count-of', { name })}
        value={counts[seat - 1]}
        options={COUNTS.map((value) => ({ value, label: countName(value) }))}
        onchange={(count) => onchange({ counts: put(counts, seat - 1, count), out: undefined })}
      />
    {:else}
      <span></span>
    {/if}
    <Select
      bare
      id="call-{seat}"
      label={t('position-call-of', { name })}
      value={calls[seat]}
      options={[0, 100, 200].map((value) => ({ value, label: t(`referee-stake-${value}`) }))}
      onchange={(stake) => onchange({ calls: put(calls, seat, stake) })}
    />
  {/each}
</div>
{#if out.length === 2}
  <Select
    id="first"
    label={t('referee-first')}
    value={asked.out?.[0]}
    options={[
      { value: undefined, label: t('position-unsaid') },
      ...out.map((value) => ({ value, label: seatName(value) })),
    ]}
    onchange={(first) => onchange({ counts, out: first === undefined ? undefined : [first] })}
  />
{/if}
<Select
  id="wish"
  label={t('referee-wish')}
  value={asked.wish ?? ''}
  options={['', ...RANKS].map((value) => ({ value, label: value ? shortName(value) : t('hand-no-wish') }))}
  onchange={(wish) => onchange({ wish })}
/>
<Place {asked} place="gone" {onfill} />
<div class="exchange">
  <Place {asked} place="given" {onfill} />
  <Place {asked} place="received" {onfill} />
</div>
<Score score={asked.score} onchange={(score) => onchange({ score })} />

<style>
  .seats,
  .exchange {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .seats {
    grid-template-columns: minmax(0, 1fr) 7rem 7.25rem;
    align-items: center;
    font-size: var(--text-s);
    line-height: 1.2;
  }
</style>
