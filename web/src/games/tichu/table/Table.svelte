<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import type { TableProps } from '../../../lib/table/driver';
  import { autoPassAlone } from '../../../lib/table/pace';
  import MenuItem from '../../../ui/table/MenuItem.svelte';
  import SortMenu from '../../../ui/table/SortMenu.svelte';
  import TableFrame from '../../../ui/table/TableFrame.svelte';
  import { t } from '../../../lib/words.svelte';
  import { Ahead, autoPass } from './ahead.svelte';
  import { arrangement } from './arranging';
  import Board from './Board.svelte';
  import { controls } from './controls';
  import { Draft } from './draft.svelte';
  import { focusOn } from './focus';
  import Questions from './Questions.svelte';
  import RoundLog from './RoundLog.svelte';
  import Scores from './Scores.svelte';
  import { Seating } from './seating';
  import { notice } from './sentences';
  import Status from './Status.svelte';
  import type { TichuDriver } from './types';

  let {
    driver,
    pointed,
    finale,
    afterRound,
    showResults = true,
    ...extras
  }: TableProps<TichuDriver> = $props();

  /** How long the last trick stays in plain sight before the score comes up. */
  const LAST_TRICK_MS = 1800;

  const table = new Seating(() => ({ driver, pointed }));
  const draft = new Draft(table);
  const ahead = new Ahead(table, draft);
  const hand = arrangement(table);
  const playing = $derived(driver.isLive && !!table.choices);

  let sheet = $state<'scores' | 'log'>();
  const close = () => (sheet = undefined);
  const onscore = () => (sheet = 'scores');

  const roundsPlayed = $derived(table.view.rounds.length);
  const lastTrickShown = $derived(table.view.phase === 'deal' || table.view.phase === 'over');
  /** A score that has not been put away comes up again after a reload. */
  const roundsRead = halfDone(table.driver.isLive ? 'rounds-read' : null, () => roundsPlayed);
  let roundsSeen = untrack(() => (table.ended ? 0 : roundsRead.value));

  function closeScores() {
    roundsRead.value = roundsSeen;
    close();
  }

  $effect(() => {
    if (roundsPlayed <= roundsSeen || !showResults) {
      roundsSeen = roundsPlayed;
      return;
    }
    const show = () => {
      roundsSeen = roundsPlayed;
      onscore();
    };
    if (!lastTrickShown || untrack(() => driver.frame.events.length === 0)) return show();
    const timer = setTimeout(show, LAST_TRICK_MS);
    return () => clearTimeout(timer);
  });
</script>

<TableFrame
  game="tichu"
  frame={driver.frame}
  notice={(event) => notice(event, table)}
  myTurn={table.myTurn && !ahead.isAboutToMove}
  controls={playing ? controls(table, draft, hand, () => (sheet = 'log')) : undefined}
  bare={driver.isExample}
  hushed={driver.alone?.skipping}
  focusOn={focusOn(table, draft)}
  onclear={() => draft.select([])}
  {...extras}
>
  {#snippet status()}{#if !driver.isExample}<Status {table} {onscore} />{/if}{/snippet}
  {#snippet gameMenu(closeMenu)}
    {const openLog = () => {
      closeMenu();
      sheet = 'log';
    }}
    <MenuItem icon="list" data-testid="log" onclick={openLog}>{t('tichu-log')}</MenuItem>
  {/snippet}
  {#snippet gameSettings()}
    {const wanted = $derived(driver.alone ? autoPassAlone : autoPass)}
    <Switch
      icon="last"
      label={t('tichu-auto-pass')}
      bind:checked={() => wanted.value, (on) => (wanted.value = on)}
    />
    <SortMenu {hand} words="tichu" />
  {/snippet}
  <Board {table} {draft} {ahead} {hand} {onscore} onlog={() => (sheet = 'log')} />
</TableFrame>

<Questions {table} {draft} />
{#if sheet === 'scores'}
  <Scores {table} {finale} {afterRound} onclose={closeScores} />
{:else if sheet === 'log'}
  <Sheet title={t('tichu-log')} onclose={close}><RoundLog {table} /></Sheet>
{/if}
