<script lang="ts">
  import { gameSpec } from '../../games';
  import type { Level } from '../../lib/declaration';
  import { t } from '../../lib/words.svelte';
  import Choice from './Choice.svelte';
  import { offeredLevels } from './levels';

  interface Props {
    game: string;
    /** Null while some other bot is chosen. */
    value: Level | null;
    onchange?: (level: Level) => void;
  }

  let { game, value = $bindable(), onchange }: Props = $props();
</script>

<Choice
  label={t('lobby-level')}
  detail={value ? t('lobby-level-detail', { level: value }) : undefined}
  values={offeredLevels(gameSpec(game))}
  name={(level) => t(`ui-level-${level}`)}
  bind:value
  onchange={(level) => level && onchange?.(level)}
/>
