<!-- @component The buttons under a real hand in "What can I play?". -->
<script lang="ts">
  import { toast } from '../lib/toast.svelte';
  import { t } from '../lib/words.svelte';
  import Button from './Button.svelte';

  interface Props {
    /** Cards of the hand are chosen. */
    canPlay: boolean;
    /** The address of the advice for this hand. */
    advice: string;
    onrenew: () => void;
    onedit: () => void;
    onplayed: () => void;
  }

  let { canPlay, advice, onrenew, onedit, onplayed }: Props = $props();
</script>

<div>
  <Button data-testid="new-hand" onclick={onrenew}>{t('hand-new')}</Button>
  <Button data-testid="edit-hand" onclick={onedit}>{t('hand-edit')}</Button>
  <Button data-testid="advice" href={advice}>{t('hand-advice')}</Button>
  <Button
    variant="primary"
    dimmed={!canPlay}
    data-testid="played"
    onclick={() => (canPlay ? onplayed() : toast(t('hand-choose-first')))}
  >
    {t('hand-played')}
  </Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr 1fr 1.2fr;
    gap: 6px;
  }
  div > :global(.button) {
    padding-inline: var(--space-1);
  }
</style>
