<!-- @component The second tap: a game against bots with the choices of last time, or a table for friends. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '../../games';
  import { isReplaced, playerCounts } from '../../lib/declaration';
  import { expectEngine } from '../../lib/engine/routing';
  import { playerName } from '../../lib/identity';
  import { hasServer, namedServer } from '../../lib/network.svelte';
  import { TABLE_OPTION_WORDS } from '../../lib/option-words';
  import { setting } from '../../lib/setting.svelte';
  import { tableOpener } from '../../lib/table/opening';
  import { paceOptions, rememberedPace } from '../../lib/table/pace';
  import type { NewTable } from '../../lib/wire';
  import { t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { houseOptions, HouseRules } from '../house';
  import { offeredLevels, PartnerChoice, rememberedLevel, rememberedPartner } from '../lobby';

  let { game, onclose }: { game: string; onclose: () => void } = $props();

  const spec = untrack(() => gameSpec(game));
  const counts = playerCounts(spec);
  const level = rememberedLevel(spec);
  let partner = $state.raw(rememberedPartner().value);
  const players = setting(`bot-${spec.name}-players`, spec.players.usual);
  const house = houseOptions(spec.name);
  /** This sheet asks only for the main numbers that a café has left open. The lobby has the rest. */
  const choices = spec.options.flatMap((option) =>
    option.kind === 'number' &&
    !option.advanced &&
    option.suggested.length &&
    !(option.name in house) &&
    !isReplaced(spec, option, house)
      ? { option, chosen: setting(`bot-${spec.name}-${option.name}`, option.default) }
      : [],
  );

  const numbers = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

  const withFriends = hasServer || namedServer ? `${namedServer ?? ''}#/new/${spec.name}` : '#/friends';

  const openTable = tableOpener();
  expectEngine('next');

  async function start() {
    const options = Object.fromEntries(choices.map(({ option, chosen }) => [option.name, chosen.value]));
    const body: NewTable = {
      game,
      name: playerName.value,
      bots: level.value,
      players: players.value,
      options: { ...options, ...house },
      settings: { ...partner, pace: rememberedPace.value },
    };
    await openTable('/tables', body);
  }
</script>

<Sheet title={t('home-play', { game: t(`ui-${game}`) })} {onclose}>
  <HouseRules {game} />
  <div class="choice">
    <span class="muted">{t('home-level')}</span>
    <Segments
      label={t('home-level')}
      options={offeredLevels(spec).map((value) => ({ value, label: t(`ui-level-${value}`) }))}
      bind:value={level.value}
    />
    {#each choices as choice (choice.option.name)}
      {const label = $derived(TABLE_OPTION_WORDS.label(choice.option))}
      <span class="muted">{label}</span>
      <Segments {label} options={numbers(choice.option.suggested)} bind:value={choice.chosen.value} />
    {/each}
    {#if counts.length > 1}
      <span class="muted">{t('home-players')}</span>
      <Segments label={t('home-players')} options={numbers(counts)} bind:value={players.value} />
    {/if}
    <span class="muted">{t('ui-pace')}</span>
    <Segments label={t('ui-pace')} options={paceOptions()} bind:value={rememberedPace.value} />
  </div>
  {#if spec.teams}<PartnerChoice style={partner} onchange={(style) => (partner = style)} />{/if}
  <Button variant="primary" size="large" icon="bot" data-testid="play-bots" onclick={start}>
    {t('home-with-bots')}
  </Button>
  {#if !hasServer}
    <Button variant="ghost" data-testid="play-options" href="#/new/{game}">{t('home-more-options')}</Button>
  {/if}
  <hr />
  <Button size="large" icon="people" data-testid="play-friends" href={withFriends}>
    {t('home-with-friends')}
  </Button>
  {#if !hasServer}
    <p class="muted" data-testid="friends-note">
      {namedServer ? t('home-friends-there', { site: new URL(namedServer).host }) : t('home-friends-how')}
    </p>
  {/if}
</Sheet>

<style>
  .choice {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    font-size: var(--text-s);
  }
  .choice :global(.segments button) {
    flex-basis: auto;
    padding-inline: var(--space-1);
  }
  p {
    font-size: var(--text-s);
    text-align: center;
  }
  hr {
    width: 100%;
    margin: 0;
    border: solid var(--line);
    border-width: 1px 0 0;
  }
</style>
