<!-- @component The player's own corner, far from Play: the call while it is open, and then their avatar. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Avatar from '../../../ui/table/Avatar.svelte';
  import { t } from '../../../lib/words.svelte';
  import CallBadge from './CallBadge.svelte';
  import type { Draft } from './draft.svelte';
  import type { Seating } from './seating';
  import { callName, minus } from './sentences';

  let { table, draft }: { table: Seating; draft: Draft } = $props();

  const view = $derived(table.view);
  const grand = $derived(view.phase === 'grand');
  const stake = $derived(grand ? 200 : 100);
  const whyNot = $derived(grand ? table.choices?.why_no_grand : table.choices?.why_no_tichu);
  const offered = $derived(table.choices && (!whyNot || whyNot.code === 'partner_called'));
  const points = $derived(table.showsPoints ? view.taken_points[table.near] : 0);
  const partner = $derived(table.seatAt('across'));

  /** The stake being confirmed. It lapses when that call is no longer open. */
  let confirming = $state<number>();
  $effect(() => {
    if (whyNot || confirming !== stake) confirming = undefined;
  });

  function ask() {
    if (whyNot) draft.refusal = whyNot;
    else confirming = stake;
  }

  function call() {
    confirming = undefined;
    draft.send({ do: grand ? 'call_grand' : 'call_tichu' });
  }
</script>

{#snippet warning(text: string)}
  <p class="warning" data-testid="call-warning"><Icon name="warning" />{text}</p>
{/snippet}

<div class="spot">
  {#if offered}
    <Button {...table.button(grand ? 'grand' : 'tichu')} dimmed={!!whyNot} onclick={ask}>
      {callName(stake)}
    </Button>
  {:else}
    <Avatar
      player={table.player(table.near)}
      active={view.waiting.includes(table.near) && !table.driver.alone?.passing}
      colour="var(--us)"
    />
    {#if points}<small class="numeric">{t('tichu-points-short', { points: minus(points) })}</small>{/if}
    <span class="badge"><CallBadge {view} seat={table.near} /></span>
  {/if}
</div>

{#if confirming}
  <Sheet title={t('tichu-call-title', { call: callName(stake) })} onclose={() => (confirming = undefined)}>
    <div class="stakes numeric">
      <p><b class="won">+{stake}</b>{t('tichu-call-if-first')}</p>
      <p><b class="lost">−{stake}</b>{t('tichu-call-otherwise')}</p>
    </div>
    {#if view.out.length}
      {@render warning(t('tichu-call-hopeless', { name: table.name(view.out[0]) }))}
    {:else if view.calls[partner]}
      {@render warning(t('tichu-call-partner', { name: table.name(partner) }))}
    {/if}
    {#snippet footer()}
      <Button onclick={() => (confirming = undefined)}>{t('ui-cancel')}</Button>
      <Button variant="primary" data-testid="confirm-call" onclick={call}>{t('tichu-call-confirm')}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .spot {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--spot-w, 68px);
    min-height: var(--target);
  }
  .spot > :global(.button) {
    width: 100%;
    padding-inline: var(--space-1);
    font-size: var(--spot-text, 13px);
  }
  .spot > :global(.button:not(.dimmed)) {
    border-color: var(--accent);
    background: var(--surface);
    color: var(--accent-text);
  }
  .badge {
    position: absolute;
    top: -8px;
    display: flex;
    rotate: -6deg;
  }
  small {
    position: absolute;
    bottom: -3px;
    padding: 0 5px;
    border-radius: 99px;
    background: var(--felt-dark);
    font-size: 11px;
    font-weight: 700;
    line-height: 1.4;
  }
  .stakes {
    display: flex;
    gap: var(--space-2);
  }
  .stakes p {
    flex: 1;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-2);
    font-size: var(--text-s);
    line-height: 1.3;
    text-align: center;
  }
  .stakes b {
    display: block;
    font-size: var(--text-xl);
  }
  .won {
    color: var(--good);
  }
  .lost,
  .warning {
    color: var(--bad);
  }
  .warning {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 700;
    line-height: 1.35;
  }
</style>
