<!-- @component The players' names and the game's options. Nothing has to be filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isReplaced, optionsFor, sidesOf, teamLetter } from '../../lib/declaration';
  import { PAD_OPTION_WORDS } from '../../lib/option-words';
  import { seatLabel } from '../../lib/pad/describe';
  import { attempt, Refused } from '../../lib/refused';
  import { houseRulesOf, padCounts, readSetup, rulesFor, type Setup } from '../../lib/pad/setup';
  import { wholeNumber } from '../../lib/import/numbers';
  import { isBlank, tidy } from '../../lib/values';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Reason from '../../ui/Reason.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { allPads } from './pads';
  import { padRules } from './rules';
  import { namesIn } from './stats';

  interface Props {
    game: string;
    initial: Setup;
    /** The number of players is fixed once a pad has begun. */
    isNew?: boolean;
    /** Rounds have been played, so a new name may be another person. */
    isUnderWay?: boolean;
    submit: string;
    /** `taken` are the seats that somebody else has taken over. */
    onsubmit: (setup: Setup, taken: number[]) => void;
  }

  let { game, initial, isNew = false, isUnderWay = false, submit, onsubmit }: Props = $props();

  const SUGGESTIONS = 6;
  const usual = untrack(() => padRules(game));
  const most = Math.max(...padCounts(usual));
  const counts = padCounts(usual).map((value) => ({ value, label: String(value) }));
  const recent = namesIn(allPads().map((pad) => pad.match));

  const begun = untrack(() => initial);
  let names = $state([...begun.players, ...Array<string>(most).fill('')]);
  let count = $state(begun.players.length);
  /** A number is kept as it was typed until the form is sent. */
  let values = $state(
    Object.fromEntries(
      usual.options.map((option) => [
        option.name,
        begun[option.name] ?? (option.default === 0 ? '' : option.default),
      ]),
    ),
  );
  let refused = $state.raw<Refused>();

  const rules = $derived(rulesFor(usual, count));
  const sides = $derived(sidesOf(rules, count));
  const seats = $derived(sides.flat());
  const vacant = $derived(seats.find((seat) => !names[seat].trim()));
  const taken = $derived(seats.map((seat) => tidy(names[seat])));
  const offered = $derived(recent.filter((name) => !taken.includes(tidy(name))).slice(0, SUGGESTIONS));

  const renamed = $derived(
    seats.filter((seat) => {
      const [before, now] = [begun.players[seat] ?? '', names[seat]].map(tidy);
      return isUnderWay && before && now && before !== now;
    }),
  );
  let isSamePerson = $state(Array<boolean>(most).fill(false));

  const isUnread = (typed: unknown) => !isBlank(typed) && Number.isNaN(wholeNumber(String(typed)));

  function send(event: SubmitEvent) {
    event.preventDefault();
    const setup = attempt(() => readSetup(rules, { ...values, players: names.slice(0, count) }));
    const option = rules.options.find(({ name, kind }) => kind === 'number' && isUnread(values[name]));
    if (option) refused = new Refused('pad_option_range', { option });
    else if (setup instanceof Refused) refused = setup;
    else
      onsubmit(
        setup,
        renamed.filter((seat) => !isSamePerson[seat]),
      );
  }
</script>

{#snippet field(seat: number)}
  <input
    bind:value={names[seat]}
    aria-label={t('pad-name-of', { seat: seatLabel(rules, seat) })}
    placeholder={t('pad-name')}
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
  />
{/snippet}

{#snippet options(advanced: boolean)}
  {#each optionsFor(rules, count).filter((option) => option.advanced === advanced) as option (option.name)}
    {#if option.kind === 'number'}
      <label>
        <b>{PAD_OPTION_WORDS.label(option)}</b>
        <input
          bind:value={values[option.name]}
          inputmode="numeric"
          autocomplete="off"
          class="numeric"
          disabled={isReplaced(rules, option, values)}
          placeholder={PAD_OPTION_WORDS.button(option, option.default)}
        />
      </label>
    {:else}
      <Switch
        checked={Boolean(values[option.name])}
        onchange={(on) => (values[option.name] = on)}
        label={PAD_OPTION_WORDS.label(option)}
        detail={PAD_OPTION_WORDS.detail(option)}
      />
    {/if}
  {/each}
{/snippet}

<form class="stack" onsubmit={send}>
  {#if isNew && counts.length > 1}
    <div class="count">
      <b>{t('pad-players')}</b>
      <Segments bind:value={count} options={counts} label={t('pad-players')} />
    </div>
  {/if}
  {#if rules.teams}
    <div class="names">
      {#each sides as team, index (index)}
        <fieldset style:--side="var(--{index ? 'them' : 'us'})">
          <legend>{t('pad-team', { letter: teamLetter(index) })}</legend>
          {#each team as seat (seat)}{@render field(seat)}{/each}
        </fieldset>
      {/each}
    </div>
  {:else}
    <div class="names">
      {#each seats as seat (seat)}{@render field(seat)}{/each}
    </div>
  {/if}

  {#if !recent.length}
    <small class="muted">{t('pad-names-optional')}</small>
  {:else if offered.length && vacant !== undefined}
    <div class="recent" role="group" aria-label={t('pad-recent-names')}>
      {#each offered as name (name)}
        <Button icon="plus" onclick={() => (names[vacant] = name)}><span>{name}</span></Button>
      {/each}
    </div>
  {/if}

  {#each renamed as seat (seat)}
    {const who = $derived(t('pad-renamed', { before: begun.players[seat], now: names[seat].trim() }))}
    <div class="count">
      <b>{who}</b>
      <Segments
        bind:value={isSamePerson[seat]}
        options={[
          { value: false, label: t('pad-takes-over') },
          { value: true, label: t('pad-same-person') },
        ]}
        label={who}
      />
    </div>
  {/each}

  {@render options(false)}
  {#if rules.options.some((option) => option.advanced)}
    <Fold
      label={t('pad-house-rules')}
      id="pad-house-rules"
      open={houseRulesOf(rules, begun).length > 0 && !isNew}
    >
      {@render options(true)}
    </Fold>
  {/if}

  <Reason {refused} />
  <Button type="submit" variant="primary" size="large">{submit}</Button>
</form>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
  }
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--space-1);
    color: var(--side);
    font-weight: 800;
  }
  .count {
    display: grid;
    gap: var(--space-1);
  }
  .recent {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: var(--text-s);
  }
  .recent :global(.button) {
    gap: 2px;
    max-width: 100%;
    padding-inline: var(--space-2) var(--space-3);
    border-radius: 99px;
  }
  .recent span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input:disabled {
    opacity: 0.45;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  label input {
    width: calc(50% - var(--space-3) / 2);
    font-weight: 700;
    text-align: center;
  }
</style>
