<!-- @component A game's options and, folded away, how the table runs.  -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { optionsFor, playerCounts } from '../../lib/declaration';
  import { PACES } from '../../lib/table/pace';
  import { t } from '../../lib/words.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Choice from './Choice.svelte';
  import OptionField from './OptionField.svelte';
  import PartnerChoice from './PartnerChoice.svelte';
  import { duration, type Setup } from './setup';

  interface Props {
    game: string;
    setup: Setup;
    /** Against bots alone nobody is waited for, so the settings about absence are left out. */
    alone?: boolean;
  }

  let { game, setup = $bindable(), alone = false }: Props = $props();

  const spec = $derived(gameSpec(game));
  const counts = $derived(playerCounts(spec));
</script>

{#snippet fields(advanced: boolean)}
  {#each optionsFor(spec, setup.players).filter((option) => option.advanced === advanced) as option (option.name)}
    <OptionField {game} {option} bind:values={setup.options} />
  {/each}
{/snippet}

{#if counts.length > 1}<Choice label={t('lobby-players')} values={counts} bind:value={setup.players} />{/if}
{@render fields(false)}

{#if !alone}<Switch
    label={t('lobby-hints')}
    detail={t('lobby-hints-detail')}
    bind:checked={setup.settings.hints}
  />{/if}

{#if spec.teams}
  <PartnerChoice style={setup.settings} onchange={(style) => Object.assign(setup.settings, style)} />
{/if}

<Fold label={t('lobby-more')} id="more">
  {@render fields(true)}
  {#if spec.has_window}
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
    values={PACES}
    name={(pace) => t(`ui-pace-${pace}`)}
    bind:value={setup.settings.pace}
  />
</Fold>
