<script lang="ts">
  import Sheet from '../../../ui/Sheet.svelte';
  import { t } from '../../../lib/words.svelte';
  import PlayButton from './PlayButton.svelte';
  import { lowestFirst } from './plays';
  import type { Combination } from './types';

  interface Props {
    plays: Combination[];
    onpick: (play: Combination) => void;
    onclose: () => void;
  }

  let { plays, onpick, onclose }: Props = $props();

  const KINDS = ['bomb', 'straight', 'pair_run', 'full_house', 'triple', 'pair', 'single', 'dog'];
  const groups = $derived(
    KINDS.map((kind) => lowestFirst(plays.filter((play) => play.kind === kind))).filter(
      (group) => group.length,
    ),
  );

  function pick(play: Combination) {
    onpick(play);
    onclose();
  }
</script>

<Sheet title={t('tichu-playable')} {onclose}>
  {#each groups as group (group[0].kind)}
    <h3>{t(`tichu-kind-${group[0].kind}`)}</h3>
    <div class="group">
      {#each group as play (`${play.cards} ${play.rank}`)}
        <PlayButton {play} onclick={() => pick(play)} />
      {/each}
    </div>
  {/each}
</Sheet>

<style>
  .group {
    --card-w: 40px;
    --spread: 0.55;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
