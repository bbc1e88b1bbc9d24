<!-- @component A game's options and, folded away, how the table runs. A target that cannot be read becomes 0. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../../lib/words.svelte';
  import Choice from './Choice.svelte';
  import { duration, HIGHEST_TARGET, readTarget, type Setup } from './setup';

  interface Props {
    game: string;
    setup: Setup;
    /** Against bots alone nobody is waited for, so the settings about absence are left out. */
    alone?: boolean;
  }

  let { game, setup = $bindable(), alone = false }: Props = $props();

  const TARGETS = [300, 500, 1000];
  const first = untrack(() => Number(setup.options.target));
  let otherTarget = $state(TARGETS.includes(first) ? '' : String(first));

  function typeTarget(typed: string) {
    otherTarget = typed;
    setup.options.target = typed.trim() ? readTarget(typed) : TARGETS[TARGETS.length - 1];
  }
</script>

{#snippet toggle(option: string, id: string)}
  <Switch
    label={t(id)}
    detail={t(`${id}-detail`)}
    checked={Boolean(setup.options[option])}
    onchange={(on) => (setup.options[option] = on)}
  />
{/snippet}

{#if game === 'tichu'}
  <Choice
    label={t('lobby-target')}
    values={TARGETS}
    bind:value={setup.options.target}
    onchange={() => (otherTarget = '')}
  >
    <input
      bind:value={() => otherTarget, typeTarget}
      inputmode="numeric"
      autocomplete="off"
      maxlength="10"
      placeholder={t('lobby-other')}
      aria-label={t('lobby-other-target')}
      aria-invalid={setup.options.target === 0}
      data-testid="target"
    />
  </Choice>
  {#if setup.options.target === 0}
    <p role="alert">{t('lobby-bad-target', { most: HIGHEST_TARGET })}</p>
  {/if}
{:else}
  <Choice label={t('lobby-players')} values={[2, 3, 4, 5, 6]} bind:value={setup.players} />
  {#if setup.players === 2}{@render toggle('two_player_lead', 'lobby-lead-of-two')}{/if}
{/if}

{#if !alone}<Switch
    label={t('lobby-hints')}
    detail={t('lobby-hints-detail')}
    bind:checked={setup.settings.hints}
  />{/if}

<details>
  <summary data-testid="more">{t('lobby-more')}<Icon name="down" /></summary>
  <div class="more">
    {#if game === 'tichu'}
      {@render toggle('one_call_per_team', 'lobby-one-call')}
      <Choice
        label={t('lobby-window')}
        detail={t('lobby-window-detail')}
        values={[0, 1000, 2000, 3000, 5000]}
        name={(ms) => duration(ms / 1000)}
        bind:value={setup.settings.window_ms}
      />
    {/if}
    {#if !alone}
      <Choice
        label={t('lobby-clock')}
        detail={t('lobby-clock-detail')}
        values={[0, 15, 30, 60, 120]}
        name={(seconds) => (seconds ? duration(seconds) : t('lobby-off'))}
        bind:value={setup.settings.turn_seconds}
      />
      <Choice
        label={t('lobby-cover')}
        detail={t('lobby-cover-detail')}
        values={[30, 60, 180, 0]}
        name={(seconds) => (seconds ? duration(seconds) : t('lobby-when-asked'))}
        bind:value={setup.settings.cover_seconds}
      />
    {/if}
    <Choice
      label={t('lobby-pace')}
      values={['human', 'quick', 'instant'] as const}
      name={(pace) => t(`lobby-pace-${pace}`)}
      bind:value={setup.settings.pace}
    />
  </div>
</details>

<style>
  input[inputmode] {
    width: 5.5rem;
    border-radius: var(--radius);
    text-align: center;
  }
  input[aria-invalid='false']:not(:placeholder-shown) {
    border-color: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  p {
    color: var(--bad);
    font-size: var(--text-s);
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary :global(svg) {
    rotate: 180deg;
  }
  .more {
    display: grid;
    gap: var(--space-4);
    padding-bottom: var(--space-2);
  }
</style>
