<!-- @component On a pad: the way back to the round's help, or on to what the guide has still to teach. -->
<script lang="ts">
  import { gameSpec } from '../../games';
  import { load, said } from '../../lib/content';
  import { playerCounts } from '../../lib/declaration';
  import type { Pad } from '../../lib/pad/pad.svelte';
  import { address } from '../../lib/router.svelte';
  import { loadWords, t } from '../../lib/words.svelte';
  import Button from '../../ui/Button.svelte';
  import { helpPath, slidePath, tableInUse } from './paths';
  import { slideLeftAt } from './progress';

  let { pad }: { pad: Pad } = $props();

  const { path } = address;
  const { game } = $derived(pad);
  const { length } = $derived(pad.setup.players);
  const players = $derived(playerCounts(gameSpec(game)).includes(length) ? undefined : length);

  $effect(() => {
    tableInUse(game).set({ pad: pad.standing.winners.length ? undefined : path, players });
  });

  /** The part that follows the count, for a table that has come from the guide and not seen it yet. */
  async function partToCome() {
    const left = slideLeftAt(game);
    if (!left || players) return undefined;
    const [{ parts }] = await Promise.all([load(game, 'guide'), loadWords('learn')]);
    const place = parts.findIndex(({ slides }) => slides.some(({ id }) => id === left));
    return parts[place]?.then === 'pad' ? parts.at(place + 1) : undefined;
  }
</script>

{#await partToCome().catch(() => undefined) then part}
  {#if part}
    <Button
      variant="primary"
      icon="learn"
      data-testid="guide-on"
      href="#{slidePath(game, part.slides[0].id)}"
    >
      {t('guide-before-next-round', { part: said(part.title) })}
    </Button>
  {/if}
{/await}
<Button icon="hint" data-testid="to-help" href="#{helpPath(game)}">{t('ui-round-help')}</Button>
