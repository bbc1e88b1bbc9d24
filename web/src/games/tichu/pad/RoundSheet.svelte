<!-- @component Enters or edits a round. One team's card points are enough; the other's follow. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { halfDone } from '../../../lib/half-done.svelte';
  import { signed } from '../../../lib/numbers';
  import { roundName, seatName, sideNames } from '../../../lib/pad/describe';
  import { attempt, Refused } from '../../../lib/refused';
  import type { EditorSheetProps } from '../../../lib/pad/screens';
  import { wholeNumber } from '../../../lib/import/numbers';
  import { same } from '../../../lib/values';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Merged from '../../../ui/pad/Merged.svelte';
  import Reason from '../../../ui/Reason.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import CallButton from './CallButton.svelte';
  import CardCounter from './CardCounter.svelte';
  import DealerChoice from './DealerChoice.svelte';
  import { byHands, handsOf, isSix, nextDealer, teamsOf } from './hands';
  import PointsGrid from './PointsGrid.svelte';
  import {
    CARD_POINTS,
    checkCalls,
    checkTeamPoints,
    DOUBLE_WIN,
    doubleWinName,
    doubleWinOf,
    meansDoubleWin,
    needsFirst,
    roundPoints,
    TICHU,
    type AnyRound,
    type TichuRound,
  } from './scoring';
  import SeatPicker from './SeatPicker.svelte';

  let { pad, at: slot, draft, team: firstTeam = 0, onclose, onremove }: EditorSheetProps = $props();

  const begun = untrack(() => (draft ?? slot.round) as AnyRound | undefined);
  const [scored, detailed] = begun && 'score' in begun ? [begun] : [undefined, begun];
  const about = untrack(() => (slot.round ? slot.ids : slot.saw).join());
  const kept = halfDone(
    'round',
    () => ({
      texts: (scored?.score ?? detailed?.card_points)?.map(String) ?? ['', ''],
      isByScore: Boolean(scored),
      calls: handsOf(pad.setup).map((seat) => detailed?.calls[seat] ?? slot.marks[seat] ?? 0),
      first: detailed?.first ?? null,
      dealer: begun?.dealer ?? nextDealer(pad.reading.match, slot.marks),
      team: firstTeam,
      isCounting: false,
    }),
    () => about,
  );
  const form = $derived(kept.value);
  const { texts, calls, first, dealer, team, isByScore } = $derived(form);
  let wasTried = $state(false);
  /** A number that was typed is never overwritten by the other team's. */
  let typed = [false, false];

  const hands = $derived(byHands(pad.reading.match, dealer));
  const names = $derived(sideNames(hands));
  const entered = $derived({ card_points: texts.map(wholeNumber), calls, first, dealer });
  const round = $derived(attempt(read));

  function read(): AnyRound {
    if (isByScore) {
      if (entered.card_points.some(Number.isNaN)) throw new Refused('pad_scores_needed');
      const refusal =
        !same(entered.card_points, scored?.score) && checkTeamPoints(entered.card_points, pad.setup);
      if (refusal) throw refusal;
      return TICHU.readRound({ score: entered.card_points, dealer }, pad.setup);
    }
    if (entered.card_points.some(Number.isNaN)) throw new Refused('pad_points_needed');
    const isAsSaved = same(calls, (slot.round as TichuRound | undefined)?.calls);
    const refusal = !isAsSaved && checkCalls(calls, pad.setup);
    if (refusal) throw refusal;
    return TICHU.readRound(entered, pad.setup);
  }

  const theRest = (points: number) => (meansDoubleWin(points, pad.setup) ? 0 : CARD_POINTS.all - points);

  /** Where a double win is not worth 200, its field names it, and does not show a number that is not scored. */
  function shown(side: number): string {
    const isNamed = !isByScore && texts[side] === String(DOUBLE_WIN) && doubleWinOf(pad.setup) !== DOUBLE_WIN;
    return isNamed ? t(doubleWinName(pad.setup)) : texts[side];
  }

  function pick(points: number) {
    texts[team] = String(points);
    texts[1 - team] = String(theRest(points));
    typed = [false, false];
  }

  function type(side: number, text: string) {
    texts[side] = text;
    typed[side] = text !== '';
    const points = wholeNumber(text);
    if (!typed[1 - side] && !isByScore) texts[1 - side] = Number.isNaN(points) ? '' : String(theRest(points));
  }

  function switchEntry() {
    form.isByScore = !isByScore;
    // Numbers that were typed are most likely the score already.
    if (!typed.every(Boolean)) form.texts = texts.map((text, side) => (typed[side] ? text : ''));
    wasTried = false;
  }

  function negate(side: number) {
    texts[side] = /^[-−]/.test(texts[side]) ? texts[side].slice(1) : `-${texts[side]}`;
  }

  function save() {
    wasTried = true;
    if (round instanceof Refused) return;
    pad.save(slot, round);
    close();
  }

  function close() {
    kept.clear();
    onclose();
  }

  function remove() {
    kept.clear();
    onremove(slot);
  }
</script>

{#if form.isCounting}
  <CardCounter
    table={hands}
    {team}
    {about}
    bind:first={form.first}
    onclose={() => (form.isCounting = false)}
    ondone={(points) => {
      pick(points[team]);
      form.isCounting = false;
    }}
  />
{:else}
  <Sheet
    title={t(isByScore ? 'pad-round-score-title' : 'pad-round-title', {
      round: roundName('tichu', slot.number),
    })}
    onclose={close}
  >
    <Merged {pad} at={slot} ondone={close} />
    <div class="entry">
      {#if dealer !== undefined && slot.round}<DealerChoice
          table={pad.reading.match}
          {dealer}
          onchange={(seat) => (form.dealer = seat)}
        />{/if}
      <div class="teams">
        {#each names as name, side (side)}
          <label class={{ chosen: side === team }} style:--side="var(--{side ? 'them' : 'us'})">
            <span>{name}</span>
            <input
              class={['numeric', { named: shown(side) !== texts[side] }]}
              value={shown(side)}
              inputmode="numeric"
              autocomplete="off"
              placeholder="–"
              onfocus={({ currentTarget }) => {
                form.team = side;
                currentTarget.select();
              }}
              oninput={(event) => type(side, event.currentTarget.value)}
              onkeydown={(event) => event.key === 'Enter' && save()}
            />
          </label>
        {/each}
      </div>
      {#if isByScore}
        <div class="teams">
          {#each names as name, side (side)}
            <Button data-repeats aria-label={t('pad-minus-of', { name })} onclick={() => negate(side)}>
              + / −
            </Button>
          {/each}
        </div>
        <p class="muted">{t('pad-by-score-detail')}</p>
      {:else}
        <PointsGrid
          label={t('pad-points-of', { name: names[team] })}
          value={wholeNumber(texts[team])}
          doubleWin={t(doubleWinName(pad.setup))}
          onpick={pick}
          oncount={() => (form.isCounting = true)}
        />
        <div class="calls" role="group" aria-label={t('pad-calls')} style:--across={isSix(pad.setup) ? 3 : 4}>
          {#each teamsOf(pad.setup).flat() as seat (seat)}
            <CallButton
              narrow
              name={seatName(hands, seat)}
              {seat}
              {calls}
              setup={pad.setup}
              onchange={(stake) => (calls[seat] = stake)}
            />
          {/each}
        </div>
        <SeatPicker
          table={hands}
          label={t(needsFirst(entered) ? 'pad-who-first' : 'pad-who-first-unneeded')}
          bind:seat={form.first}
        />
      {/if}
      <Reason refused={wasTried && round instanceof Refused ? round : undefined} />
    </div>
    {#snippet footer()}
      <div class="row">
        {#if slot.round}<Button icon="trash" label={t('ui-delete')} onclick={remove} />{/if}
        <Button class="other" onclick={switchEntry} data-testid="by-score">
          {t(isByScore ? 'pad-by-cards' : 'pad-by-score')}
        </Button>
        <Button variant="primary" size="large" class="save" dimmed={round instanceof Refused} onclick={save}>
          {t('ui-save')}
          {#if !(round instanceof Refused)}<span class="numeric">
              {roundPoints(round, pad.setup).map(signed).join(' : ')}
            </span>{/if}
        </Button>
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-1));
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    color: var(--side);
    font-weight: 800;
    text-align: center;
  }
  label span {
    overflow: hidden;
    font-size: var(--text-s);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .teams label input {
    padding-block: 0;
    font-size: var(--text-xl);
    text-align: center;
  }
  .chosen input {
    box-shadow: 0 0 0 2px var(--side);
  }
  .calls {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-1);
  }
  .row :global(.button) {
    padding-inline: var(--space-3);
  }
  .row :global(.save) {
    flex: 1;
  }
  .row :global(.other) {
    flex: 0 1 5.5rem;
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
  }
  input.named {
    font-size: var(--text-l);
  }
</style>
