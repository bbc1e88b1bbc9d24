<!-- @component A step's picture in the guide. An example plays once, and again on request. -->
<script lang="ts">
  import type { Entry } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Button from '../../../ui/Button.svelte';
  import Picture from '../slides/Picture.svelte';
  import { Stopwatch } from '../slides/stopwatch.svelte';

  let { game, step }: { game: string; step: Entry } = $props();

  const MOVE_MS = 1200;

  const all = $derived((step.example?.frames.length ?? 1) - 1);
  const watch: Stopwatch = new Stopwatch(
    () => step,
    () => moves < all,
  );
  const moves = $derived(Math.floor(watch.elapsed / MOVE_MS));
</script>

<Picture {game} entry={step} {moves} />
{#if all && moves >= all}
  <span>
    <Button icon="again" label={t('film-again')} data-testid="again" onclick={() => (watch.elapsed = 0)} />
  </span>
{/if}

<style>
  span {
    position: absolute;
    right: 0;
    bottom: var(--space-1);
  }
</style>
