<!-- @component The review of a finished game. `?seat=1&round=3` are optional. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../../lib/api';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { address, go } from '../../lib/router.svelte';
  import type { Reviewable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import { everybodyIn } from './phrases';
  import { patiently } from './requests';
  import Review from './Review.svelte';

  let { id }: { id: string } = $props();

  const opening = untrack(() => patiently<Reviewable>(`/reviews/${encodeURIComponent(id)}`));

  function seatIn(of: Reviewable): number {
    const asked = Number(of.going_on ? of.seat : (address.query('seat') ?? of.seat));
    return asked in of.seats ? asked : 0;
  }
</script>

<Page title={t('coach-review')} back="#/games" wide>
  {#await opening}
    <p role="status">{t('ui-loading')}</p>
  {:then of}
    {const seat = $derived(seatIn(of))}
    <label>
      <b>{t(`ui-${of.game}`)}</b>
      <span class="muted">{t('coach-review-for')}</span>
      <select
        value={seat}
        disabled={of.going_on}
        data-testid="seat"
        onchange={({ currentTarget }) => go(`/review/${id}?seat=${currentTarget.value}`, { replace: true })}
      >
        {#each everybodyIn(of) as name, value (value)}<option {value}>{name}</option>{/each}
      </select>
    </label>
    {#if of.going_on}
      <p class="going-on" data-testid="going-on">
        <span class="muted">{t('coach-review-going-on')}</span>
        <Button variant="primary" href="#/t/{id}">{t('coach-continue')}</Button>
      </p>
    {/if}
    {#key seat}<Review {of} {seat} />{/key}
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button variant="primary" href="#/games">{t('ui-back')}</Button>
  {/await}
</Page>

<style>
  .going-on span {
    flex: 1;
  }
  label,
  .going-on {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-s);
  }
  b {
    flex: 1;
    font-size: var(--text-l);
  }
  select {
    max-width: 42%;
    font-weight: 700;
  }
</style>
