<!-- @component The players' names and the game's option. Nothing has to be filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import type { Game } from '../../lib/route';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../../lib/words.svelte';
  import { seatLabel, teamLetter } from '../../lib/pad/describe';
  import Reason from '../../ui/pad/Reason.svelte';
  import { attempt, Refused } from '../../lib/pad/refused';
  import { readSetup, USUAL_TARGET, type Setup } from '../../lib/pad/setup';
  import { allPads } from '../../lib/pad/saved';
  import { namesIn } from './stats';
  import { TEAMS } from '../../games/tichu/pad/scoring';
  import { tidy } from '../../lib/pad/values';

  interface Props {
    game: Game;
    initial: Setup;
    /** The number of Parade players is fixed once a pad has begun. */
    isNew?: boolean;
    submit: string;
    onsubmit: (setup: Setup) => void;
  }

  let { game, initial, isNew = false, submit, onsubmit }: Props = $props();

  const SUGGESTIONS = 6;
  const COUNTS = [2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }));
  const recent = namesIn(allPads().map((pad) => pad.match));

  const begun = untrack(() => initial);
  let names = $state([...begun.players, '', '', '', '']);
  let count = $state(begun.players.length);
  let target = $state(String(begun.target ?? USUAL_TARGET));
  let lead = $state(begun.two_player_lead ?? true);
  let refused = $state.raw<Refused>();

  const seats = $derived(game === 'tichu' ? TEAMS.flat() : [...Array(count).keys()]);
  const vacant = $derived(seats.find((seat) => !names[seat].trim()));
  const taken = $derived(seats.map((seat) => tidy(names[seat])));
  const offered = $derived(recent.filter((name) => !taken.includes(tidy(name))).slice(0, SUGGESTIONS));

  function send(event: SubmitEvent) {
    event.preventDefault();
    const setup = attempt(() =>
      readSetup(game, { players: names.slice(0, count), target, two_player_lead: lead }),
    );
    if (setup instanceof Refused) refused = setup;
    else onsubmit(setup);
  }
</script>

{#snippet field(seat: number)}
  <input
    bind:value={names[seat]}
    aria-label={t('pad-name-of', { seat: seatLabel(game, seat) })}
    placeholder={t('pad-name')}
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
  />
{/snippet}

<form class="stack" onsubmit={send}>
  {#if game === 'tichu'}
    <div class="names">
      {#each TEAMS as team, index (index)}
        <fieldset style:--side="var(--{index ? 'them' : 'us'})">
          <legend>{t('pad-team', { letter: teamLetter(index) })}</legend>
          {#each team as seat (seat)}{@render field(seat)}{/each}
        </fieldset>
      {/each}
    </div>
  {:else}
    {#if isNew}
      <div class="count">
        <b>{t('pad-players')}</b>
        <Segments bind:value={count} options={COUNTS} label={t('pad-players')} />
      </div>
    {/if}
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

  {#if game === 'tichu'}
    <label>
      <b>{t('pad-target')}</b>
      <input bind:value={target} inputmode="numeric" autocomplete="off" class="numeric" />
    </label>
  {:else if count === 2}
    <Switch bind:checked={lead} label={t('pad-lead')} detail={t('pad-lead-detail')} />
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
