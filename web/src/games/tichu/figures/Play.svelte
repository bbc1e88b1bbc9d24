<!-- @component A Tichu play: what it is made on, and the ruling. A `named` combination needs no ruling. -->
<script lang="ts">
  import { said } from '../../../lib/content';
  import type { TichuPlayFigure } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import Row, { lengthOf } from '../../../ui/CardRow.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import TichuCard from '../cards/TichuCard.svelte';

  let { figure, asking, named }: { figure: TichuPlayFigure; asking: boolean; named: boolean } = $props();

  /** The table and the play lie side by side, with an arrow or a wish beside them. */
  const BESIDE = 1.25;
  const across = $derived(
    figure.on.length
      ? BESIDE * Math.max(lengthOf(figure.on) + lengthOf(figure.cards), lengthOf(figure.hand) + 1)
      : undefined,
  );
</script>

<div class={['play', { ruled: !named }]}>
  {#if figure.hand.length}
    <div class="side">
      <div class="part">
        <Row Card={TichuCard} cards={figure.hand} {across} />
        <small>{t('figure-hand')}</small>
      </div>
      {#if figure.wish}<b class="chip wish">
          <Icon name="wish" />{t('figure-wish', { rank: figure.wish })}
        </b>{/if}
    </div>
  {/if}
  <div class="side">
    {#if figure.on.length}
      <div class="part">
        <Row Card={TichuCard} cards={figure.on} {across} />
        <small>{t('figure-on-table')}</small>
      </div>
      <b class="arrow" aria-hidden="true">→</b>
    {/if}
    {#if figure.cards.length}
      <div class="part">
        <Row Card={TichuCard} cards={figure.cards} {across} />
        {#if figure.on.length}<small>{t('figure-your-play')}</small>{/if}
      </div>
    {:else}
      <b class="chip">{t('figure-pass')}</b>
    {/if}
  </div>
  {#if !named && !asking}
    <p class={figure.verdict ? 'good' : 'bad'}>
      <Icon name={figure.verdict ? 'check' : 'close'} size={18} />
      {said(figure.reason)}
    </p>
  {/if}
</div>

<style>
  .play,
  .part {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
  }
  .ruled {
    width: min(100cqw, 10 * var(--card-max) + 6em);
    padding-top: var(--example-gap, 0);
    border-top: var(--example-rule, 0);
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  small {
    color: var(--muted);
  }
  .arrow,
  .chip {
    margin-bottom: 1.3em;
  }
  .arrow {
    padding-inline: 0.2em;
  }
  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.4em 0.8em;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--surface-2);
  }
  .wish {
    margin-left: var(--space-3);
    background: var(--accent);
    color: var(--on-accent);
  }
  p {
    font-weight: 600;
    text-wrap: balance;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
