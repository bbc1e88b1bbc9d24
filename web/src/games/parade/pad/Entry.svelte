<!-- @component The grid on which each player's cards are tapped. A new game's taps are shared as they are made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { explainRefused, roundName, sideNames } from '../../../lib/pad/describe';
  import { attempt, Refused } from '../../../lib/refused';
  import type { EditorPageProps } from '../../../lib/pad/screens';
  import { toast } from '../../../lib/toast.svelte';
  import { cardName, t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Merged from '../../../ui/pad/Merged.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Colours from './Colours.svelte';
  import Grid from './Grid.svelte';
  import { ownersOf, PARADE, roundOf, score, type ParadeRound } from './scoring';
  import Totals from './Totals.svelte';

  let { pad, at: slot, draft, onclose, onremove }: EditorPageProps = $props();

  const isRoomy = new MediaQuery('(min-width: 1100px) and (min-height: 700px)');
  const { position, number, ids } = untrack(() => slot ?? pad.reading.next);

  const about = untrack(() => (slot ? ids.join() : `new ${position}`));
  const kept = halfDone(
    'grid',
    () => ({ edited: slot && ownersOf((draft ?? slot.round) as ParadeRound), seat: 0 }),
    () => about,
  );
  const { edited, seat } = $derived(kept.value);
  let showsColours = $state(false);
  let showsTotals = $state(untrack(() => Boolean((slot?.round as ParadeRound | undefined)?.score)));
  let moved = $state<{ card: string; from: number }>();

  const { match, next, conflicts } = $derived(pad.reading);
  const names = $derived(sideNames(match));
  const owners = $derived(edited ?? next.marks);
  const round = $derived(roundOf(owners, names.length));
  const { totals } = $derived(score(round, pad.setup));
  const title = $derived(roundName('parade', number));

  function tap(card: string) {
    const from = owners[card] ?? null;
    const owner = from === seat ? null : seat;
    moved = from === null || from === seat ? undefined : { card, from };
    if (edited) edited[card] = owner;
    else pad.mark(card, owner);
  }

  function sweep(cards: string[]) {
    moved = undefined;
    if (edited) for (const card of cards) edited[card] = seat;
    else pad.markAll(cards, seat);
  }

  function saveTotals(totals: ParadeRound) {
    pad.save(slot ?? next, totals);
    onclose();
  }

  function save() {
    const checked = attempt(() => PARADE.readRound(round, pad.setup));
    if (checked instanceof Refused) return toast(explainRefused(checked), { tone: 'bad' });
    if (!slot && conflicts.some(({ about }) => about === 'mark'))
      toast(t('pad-settle-first'), { tone: 'bad' });
    else pad.save(slot ?? next, checked);
    onclose();
  }

  $effect(() => {
    const isSavedElsewhere = !slot && next.position !== position;
    if (isSavedElsewhere) untrack(onclose);
  });
</script>

<svelte:head><title>{title} · {t('app-name')}</title></svelte:head>

{#snippet colours()}
  <div><Colours table={match} {round} /></div>
  {#if slot}<Merged {pad} at={slot} ondone={onclose} />{/if}
{/snippet}

<main class="felt">
  <header>
    <Button variant="ghost" icon="back" label={t('ui-back')} onclick={onclose} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
    {#if slot}<Button
        variant="ghost"
        icon="trash"
        label={t('ui-delete')}
        onclick={() => onremove(slot)}
      />{/if}
    <Button variant="ghost" icon="edit" label={t('pad-by-totals')} onclick={() => (showsTotals = true)} />
    {#if !isRoomy.current}
      <Button variant="ghost" icon="list" label={t('pad-by-colour')} onclick={() => (showsColours = true)} />
    {/if}
    <Button variant="primary" onclick={save}>{t('ui-save')}</Button>
  </header>
  <div class="players numeric" role="group" aria-label={t('pad-whose-cards')}>
    {#each names as name, each (each)}
      <button
        type="button"
        aria-pressed={each === seat}
        onclick={() => ([kept.value.seat, moved] = [each, undefined])}
      >
        <span>{name}</span>
        <small>{t('pad-points-short', { points: totals[each] })}</small>
      </button>
    {/each}
  </div>
  <p role="status">
    {moved
      ? t('pad-card-moved', { card: cardName(moved.card), from: names[moved.from], name: names[seat] })
      : t('pad-tap-cards', { name: names[seat] })}
  </p>
  <Grid {owners} {names} {seat} ontap={tap} onsweep={sweep} />
  {#if isRoomy.current}<aside class="panel paper stack">{@render colours()}</aside>{/if}
</main>

{#if showsTotals}
  <Totals
    table={match}
    {about}
    round={slot?.round as ParadeRound | undefined}
    onsave={saveTotals}
    onclose={() => (showsTotals = false)}
  />
{:else if showsColours}
  <Sheet title={t('pad-by-colour')} onclose={() => (showsColours = false)}>{@render colours()}</Sheet>
{/if}

<style>
  main {
    display: grid;
    grid-template: 'bar' 'players' 'hint' 'grid' 1fr / minmax(0, 1fr);
    gap: var(--space-1);
    min-height: 100dvh;
    padding: max(var(--space-1), env(safe-area-inset-top)) max(var(--space-2), env(safe-area-inset-right))
      max(var(--space-2), env(safe-area-inset-bottom)) max(var(--space-2), env(safe-area-inset-left));
  }
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: var(--space-1);
  }
  h1 {
    flex: 1;
    font-size: 1.125rem;
  }
  .players {
    position: sticky;
    top: 0;
    display: grid;
    grid-area: players;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    border-radius: var(--radius);
    background: var(--felt-dark);
  }
  .players button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 48px;
    padding-inline: 2px;
    border-radius: var(--radius);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.25;
  }
  .players [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .players span,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
  p {
    grid-area: hint;
    font-size: var(--text-s);
    text-align: center;
  }
  aside {
    grid-area: colours;
    align-self: start;
  }
  @media (min-width: 700px) and (max-height: 500px) {
    main {
      grid-template: 'bar bar' 'players hint' 'players grid' 1fr / 7rem minmax(0, 1fr);
      gap: 2px var(--space-2);
    }
    .players {
      grid-auto-flow: row;
    }
  }
  @media (min-width: 1100px) and (min-height: 700px) {
    main {
      grid-template: 'bar bar' 'players colours' 'hint colours' 'grid colours' / minmax(0, 52rem) 24rem;
      gap: var(--space-3) var(--space-5);
      place-content: center;
      padding-inline: var(--space-5);
    }
    .players button,
    p {
      font-size: var(--text-m);
    }
    .players button {
      min-height: 60px;
    }
  }
</style>
