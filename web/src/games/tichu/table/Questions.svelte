<!-- @component What is asked on the way to a play: the Phoenix's value, and the Mah Jong's wish. -->
<script lang="ts">
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { rankMark } from '../cards/notation';
  import type { Draft } from './draft.svelte';
  import PlayButton from './PlayButton.svelte';
  import type { Seating } from './seating';
  import Swapped from './Swapped.svelte';

  let { table, draft }: { table: Seating; draft: Draft } = $props();

  const RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
  const question = $derived(draft.question);
  const onclose = () => (draft.question = undefined);

  function wishFor(wish?: number) {
    if (question?.ask === 'wish') draft.send(wish ? { ...question.play, wish } : question.play);
  }
</script>

{#if question?.ask === 'reading'}
  <Sheet title={t('tichu-reading-title')} {onclose}>
    <div class="readings">
      {#each question.readings as play (play.phoenix)}
        <PlayButton {play} {...table.button(`reading-${play.phoenix}`)} onclick={() => draft.playAs(play)} />
      {/each}
    </div>
  </Sheet>
{:else if question?.ask === 'wish'}
  <Sheet title={t('tichu-wish-title')} {onclose}>
    <p class="muted">{t('tichu-wish-detail')}</p>
    <div class="ranks">
      {#each RANKS as rank (rank)}
        <Button {...table.button(`wish-${rank}`)} onclick={() => wishFor(rank)}>{rankMark(rank)}</Button>
      {/each}
      <Button {...table.button('wish-none')} onclick={() => wishFor()}>{t('tichu-no-wish')}</Button>
    </div>
    {#if table.view.given.length}
      <Swapped {table} title={t('tichu-you-gave')} cards={table.view.given} />
    {/if}
  </Sheet>
{/if}

<style>
  .readings {
    --card-w: clamp(40px, 11dvh, 60px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
    font-size: var(--text-l);
  }
  .ranks > :global(.button) {
    padding-inline: 0;
  }
  .ranks > :global(:last-child) {
    grid-column: span 2;
    font-size: var(--text-m);
  }
  @media (max-height: 480px) {
    .ranks {
      grid-template-columns: repeat(8, 1fr);
    }
    .ranks > :global(:last-child) {
      grid-column: span 3;
    }
  }
</style>
