<!--
@component
What every game's table has: the felt, the top bar, the guide strip, the menu, sounds and announcements.
Its children fill the board, a size container named `board`, so they can be laid out in `cqw` and `cqh`.
-->
<script lang="ts" generics="Event">
  import { untrack, type Snippet } from 'svelte';
  import { announce } from '../../lib/announce.svelte';
  import { network } from '../../lib/network.svelte';
  import Announcements from '../Announcements.svelte';
  import Button from '../Button.svelte';
  import Fold from '../Fold.svelte';
  import Preferences from '../Preferences.svelte';
  import RulesButton from '../RulesButton.svelte';
  import Sheet from '../Sheet.svelte';
  import Switch from '../Switch.svelte';
  import { t } from '../../lib/words.svelte';
  import type { Frame, TableExtras } from '../../lib/table/driver';
  import { leadFocus } from './focus';
  import { onShortcut, SHARED_SHORTCUTS, type Shortcut } from './keys';
  import KeysSheet from './KeysSheet.svelte';
  import MenuItem from './MenuItem.svelte';
  import type { Notice, Splash } from './notice';
  import { cue, muted, wakeSound } from '../../lib/table/sound';
  import SplashBanner from './SplashBanner.svelte';
  import { stayAwake } from '../../lib/table/stay-awake';

  interface Props extends TableExtras {
    game: string;
    frame: Frame<unknown, unknown, Event>;
    /** The announcement, sound and banner for each new event. */
    notice: (event: Event) => Notice | undefined;
    /** The table waits for this player; its start is chimed and announced. */
    myTurn: boolean;
    /** A selector for the control that a keyboard needs next. */
    focusOn: string;
    /** Puts the selected cards back, for the Escape key. */
    onclear: () => void;
    /** The left of the top bar: the score, the pile. */
    status?: Snippet;
    /** The game's own menu items, and its rows under Settings. */
    gameMenu?: Snippet<[() => void]>;
    gameSettings?: Snippet;
    /** The game's own keys, and sentences about what a finger can do. Only a real game has them. */
    controls?: { shortcuts: Shortcut[]; gestures: string[] };
    /** Events rush by, so only an outcome makes a sound or a banner. */
    hushed?: boolean;
    /** The status and the board alone, which fill a box of another page. */
    bare?: boolean;
    children: Snippet;
  }

  let {
    game,
    frame,
    notice,
    myTurn,
    focusOn,
    onclear,
    status,
    gameMenu,
    gameSettings,
    controls,
    hushed = false,
    bare = false,
    guide,
    tools,
    menu,
    settings,
    ongiveup,
    back = '#/',
    children,
  }: Props = $props();

  const SPLASH_MS = 1500;
  const OUTCOME_MS = 2600;

  let menuOpen = $state(false);
  let keysOpen = $state(false);
  let splash = $state.raw<Splash>();
  const isMyTurn = $derived(myTurn);
  const nextFocus = $derived(focusOn);
  const closeMenu = () => (menuOpen = false);
  const afterMenu = (next: () => void) => () => {
    closeMenu();
    next();
  };

  const escape = { keys: ['Escape'], shown: ['Esc'], does: 'table-key-clear', run: () => onclear() };
  const shortcuts: Shortcut[] = $derived(
    controls
      ? [
          ...controls.shortcuts,
          escape,
          ...SHARED_SHORTCUTS,
          { keys: ['?'], does: 'table-key-keys', run: () => (keysOpen = true) },
        ]
      : [escape],
  );

  function tell(known: Notice | undefined) {
    if (hushed && !known?.splash?.isOutcome) return;
    if (known?.splash) splash = known.splash;
    if (bare) return;
    if (known?.text) announce(known.text);
    if (known?.cue) cue(known.cue);
  }

  $effect(() => {
    const { events } = frame;
    untrack(() => events.map(notice).forEach(tell));
  });
  $effect(() => {
    if (isMyTurn) untrack(() => tell({ text: t('table-your-turn'), cue: 'turn' }));
  });
  $effect(() => {
    if (!splash) return;
    const timer = setTimeout(() => (splash = undefined), splash.isOutcome ? OUTCOME_MS : SPLASH_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => (bare ? undefined : stayAwake()));
</script>

<svelte:head>
  {#if !bare}<title>{myTurn ? `● ${t('table-your-turn')}` : t(`ui-${game}`)} · {t('app-name')}</title>{/if}
</svelte:head>
<svelte:window onclickcapture={wakeSound} onkeydown={(event) => onShortcut(event, shortcuts)} />

{#snippet sound()}
  <Switch
    icon={muted.value ? 'mute' : 'sound'}
    label={t('table-sound')}
    checked={!muted.value}
    onchange={(on) => (muted.value = !on)}
  />
{/snippet}

{#snippet board()}
  <div class={['board', { shaken: splash?.tone === 'alarm' }]}>
    {@render children()}
    {#key splash}
      {#if splash}<SplashBanner {...splash} />{/if}
    {/key}
  </div>
{/snippet}

{#if bare}
  <div class="bare" inert>
    <div class="bar status">{@render status?.()}</div>
    {@render board()}
  </div>
{:else}
  <main class={['table', 'felt', { offline: !network.online }]} {@attach leadFocus(nextFocus)}>
    <h1 class="sr-only">{t(`ui-${game}`)}</h1>
    <div class="bar">
      <div class="status">{@render status?.()}</div>
      {@render tools?.()}
      {#if controls}
        <span class="keys">
          <Button
            variant="ghost"
            icon="keyboard"
            label={t('table-keys')}
            data-testid="keys"
            onclick={() => (keysOpen = true)}
          />
        </span>
      {/if}
      <RulesButton {game} />
      <Button
        variant="ghost"
        icon="menu"
        label={t('ui-menu')}
        data-testid="menu"
        onclick={() => (menuOpen = true)}
      />
    </div>
    {#if guide}<div class="guide">{@render guide()}</div>{/if}
    {@render board()}
    <Announcements data-testid="announcements" />
  </main>
{/if}

{#if menuOpen}
  <Sheet title={t('ui-menu')} onclose={closeMenu}>
    <div class="items">
      {@render menu?.(closeMenu)}
      {@render gameMenu?.(closeMenu)}
      {#if controls}
        <Fold label={t('table-settings')} id="table-settings">
          <div class="items">
            {@render settings?.()}
            {@render gameSettings?.()}
            {@render sound()}
            <MenuItem icon="info" data-testid="controls" onclick={afterMenu(() => (keysOpen = true))}>
              {t('table-keys')}
            </MenuItem>
          </div>
        </Fold>
      {:else}
        {@render sound()}
      {/if}
      {#if ongiveup}
        <MenuItem icon="trash" data-testid="give-up" onclick={afterMenu(ongiveup)}>
          {t('table-give-up')}
        </MenuItem>
      {/if}
    </div>
    {#snippet footer()}
      <Button icon="home" href={back} data-testid="leave">{t('table-leave')}</Button>
      <div class="preferences"><Preferences /></div>
    {/snippet}
  </Sheet>
{/if}
{#if keysOpen && controls}
  <KeysSheet {shortcuts} gestures={controls.gestures} onclose={() => (keysOpen = false)} />
{/if}

<style>
  .table {
    /* Nothing scrolls here, so large text grows only as far as the screen has room. */
    --text-s: min(0.875rem, 5vmin);
    --text-m: min(1rem, 5.5vmin);
    font-size: var(--text-m);
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden;
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .bare {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }
  .bare > .bar {
    flex: none;
    padding-block: 0;
  }
  .offline {
    padding-top: calc(env(safe-area-inset-top) + var(--banner));
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: var(--space-2) var(--space-1);
  }
  .status {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }
  .keys {
    display: none;
  }
  @media (min-width: 640px) and (any-hover: hover) {
    .keys {
      display: contents;
    }
  }
  .guide {
    flex: none;
    width: 100%;
    max-width: 48rem;
    margin-inline: auto;
    padding-inline: var(--space-2);
  }
  .board {
    position: relative;
    flex: 1;
    min-height: 0;
    container: board / size;
  }
  .shaken {
    animation: shake 420ms;
  }
  @media (min-width: 600px) and (max-height: 480px) {
    .items {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: var(--space-5);
    }
    .items > :global(details) {
      grid-column: 1 / -1;
    }
  }
  .preferences {
    display: flex;
    justify-content: flex-end;
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .bar {
      padding: var(--space-3) var(--space-4) 0;
    }
  }
  @keyframes shake {
    20%,
    60% {
      translate: -6px 2px;
    }
    40%,
    80% {
      translate: 5px -2px;
    }
  }
</style>
