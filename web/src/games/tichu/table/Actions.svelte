<!-- @component The buttons under the thumb. Each keeps its place, and a dimmed one answers with its reason. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import { t, type Refusal } from '../../../lib/words.svelte';
  import type { Ahead } from './ahead.svelte';
  import type { Draft } from './draft.svelte';
  import { lowestFirst } from './plays';
  import { PLACES, type Seating } from './seating';
  import type { TichuChoices } from './types';

  interface Props {
    table: Seating;
    draft: Draft;
    ahead: Ahead;
    choices: TichuChoices;
  }

  let { table, draft, ahead, choices }: Props = $props();

  const phase = $derived(table.view.phase);
  const placed = $derived(PLACES.flatMap((place) => draft.placed[table.seatAt(place)] ?? []));
  const bombReady = $derived(
    draft.preview?.readings.some((play) => play.kind === 'bomb' && draft.isSelected(play.cards)),
  );
  const notNow = $derived(
    table.myTurn
      ? null
      : t('table-waiting-for', { names: table.names(table.view.waiting.filter((seat) => seat >= 0)) }),
  );

  /** The props of a button that acts, unless there is a reason why not. */
  function action(id: string, whyNot: Refusal | string | null | undefined, act: () => void) {
    const onclick = () => (whyNot ? (draft.refusal = whyNot) : act());
    return { ...table.button(id), size: 'large' as const, dimmed: !!whyNot, onclick };
  }

  /** The first tap picks up the smallest bomb that wins, and the second throws it. In the last window, however soon. */
  function bomb() {
    const bombs = lowestFirst(choices.plays.filter((play) => play.kind === 'bomb'));
    if (bombReady) ahead.play();
    else draft.select(bombs[0].cards);
  }

  function give() {
    if (draft.target !== undefined) draft.send({ do: 'gift', to: draft.target });
  }
</script>

<div class={['actions', { four: table.driver.isLive && phase !== 'exchange' }]} aria-busy={draft.outbox.busy}>
  {#if phase === 'grand'}
    <Button
      class="whole"
      variant="primary"
      {...action('no-grand', notNow, () => draft.send({ do: 'no_grand' }))}
    >
      {t('tichu-no-grand')}
    </Button>
  {:else if phase === 'exchange'}
    {const whyNot = $derived(notNow ?? (placed.length < 3 ? t('tichu-exchange-prompt') : null))}
    <Button {...action('undo', notNow, () => draft.clear())}>{t('ui-undo')}</Button>
    <Button
      class="most"
      variant="primary"
      {...action('exchange', whyNot, () => draft.send({ do: 'exchange', cards: placed }))}
    >
      {t('tichu-exchange-confirm')}
    </Button>
  {:else if phase === 'gift' && table.myTurn}
    {const whyNot = $derived(draft.target === undefined ? t('tichu-gift-prompt') : null)}
    <Button class="whole" variant="primary" {...action('gift', whyNot, give)}>
      {draft.target === undefined ? t('tichu-gift') : t('tichu-gift-to', { name: table.name(draft.target) })}
    </Button>
  {:else if table.driver.alone?.may_skip}
    <Button
      class="whole"
      size="large"
      icon="last"
      data-testid="skip"
      dimmed={table.driver.alone.skipping}
      onclick={() => table.driver.skipToScore?.()}
    >
      {t(table.driver.alone.skipping ? 'tichu-skipping' : 'tichu-skip')}
    </Button>
  {:else}
    {const whyNot = $derived(draft.selected.length ? null : t('tichu-pick-first'))}
    <Button
      variant={table.myTurn && !choices.plays.length ? 'primary' : 'plain'}
      {...action('pass', choices.why_no_pass, () => draft.pass())}
    >
      {t('tichu-pass')}
    </Button>
    {#if table.driver.isLive}
      <Button
        class="small"
        aria-pressed={ahead.passing}
        {...action('pass-trick', ahead.passing ? null : ahead.whyNotPass, () => ahead.togglePass())}
      >
        {t('tichu-pass-trick')}
      </Button>
    {/if}
    <Button
      variant="danger"
      data-repeats={phase === 'collect'}
      {...action('bomb', choices.why_no_bomb, bomb)}
    >
      {t(bombReady ? 'tichu-throw-bomb' : 'tichu-bomb')}
    </Button>
    <Button
      variant="primary"
      {...action('play', whyNot, () => ahead.play())}
      dimmed={!!whyNot || (draft.preview?.readings.length === 0 && !ahead.mayPlay && !ahead.playing)}
    >
      {t(ahead.playing ? 'ui-cancel' : ahead.mayPlay ? 'table-play-next' : 'tichu-play')}
    </Button>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .actions > :global(.button.large) {
    min-height: var(--action-h);
    padding-inline: var(--space-1);
    font-size: var(--action-text);
  }
  .actions > :global(.whole) {
    grid-column: 1 / -1;
  }
  .four {
    grid-template-columns: repeat(3, minmax(0, 1fr)) minmax(0, 1.25fr);
    gap: 6px;
  }
  .four > :global(.button.large) {
    padding: 0 2px;
    font-size: min(var(--action-text), 6cqw);
    line-height: 1.1;
  }
  .four > :global(.button.large.small) {
    font-size: min(var(--text-s), 5cqw);
  }
  .actions > :global(.most) {
    grid-column: span 2;
  }
  /* A move that is slow to be answered shows that it is on its way. */
  [aria-busy='true'] {
    opacity: 0.55;
    transition: opacity var(--quick) 400ms;
  }
</style>
