<!-- @component Parade's line with the box at its front, a card at its end, and what that card takes. -->
<script lang="ts">
  import type { ParadeLineFigure } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import { paradeFace } from '../cards/notation';
  import ParadeCard from '../cards/ParadeCard.svelte';

  let { figure, asking }: { figure: ParadeLineFigure; asking: boolean } = $props();

  const length = $derived(figure.line.length);
  const whyTaken = (card: string) => (asking ? undefined : figure.why[figure.takes.indexOf(card)]);
</script>

<div
  class="line"
  style:--card-w="min(var(--card-max), {99 / (0.68 * length + 2)}cqw)"
  style:--length={length}
>
  <span class="box">{t('figure-box')}</span>
  {#each figure.line as card, place (card)}
    {const why = $derived(whyTaken(card))}
    <span class={['card', { taken: why }]} style:grid-column={place + 2}><ParadeCard {card} /></span>
    {#if why}
      <span class="why" style:grid-column={place + 2}>
        {t(`figure-why-${why}`, { value: paradeFace(figure.play).value })}
      </span>
    {/if}
  {/each}
  {#if figure.safe && !asking}
    <span class="safe" style:grid-column="{length - figure.safe + 2} / {length + 2}">
      {t('figure-safe', { count: figure.safe })}
    </span>
  {/if}
  <span class="card played" style:grid-column={length + 2}>
    {#if figure.play}<ParadeCard card={figure.play} />{/if}
  </span>
  <span class="end" style:grid-column={length + 2}>{t(figure.play ? 'figure-played' : 'figure-end')}</span>
</div>

<style>
  .line {
    display: grid;
    /* The box, the cards that overlap, the last of them, and the end. */
    grid-template-columns:
      calc(var(--card-w) * 0.48) repeat(calc(var(--length) - 1), calc(var(--card-w) * 0.68))
      var(--card-w) var(--card-w);
    row-gap: 0.4em;
    padding: calc(var(--card-w) * 0.25) calc(var(--card-w) * 0.15) 0 0;
    font-size: clamp(0.68em, var(--card-w) * 0.21, 1em);
    font-weight: 700;
    line-height: 1.15;
  }
  .box,
  .card {
    grid-row: 1;
  }
  .why,
  .safe,
  .end {
    grid-row: 2;
    align-self: start;
  }
  .box {
    display: grid;
    place-items: center;
    margin-right: 15%;
    border-radius: 4px;
    background: var(--card-back-parade);
    color: #fff;
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.4);
    writing-mode: vertical-rl;
  }
  .card {
    position: relative;
    width: var(--card-w);
    border-radius: calc(var(--card-w) / 10);
  }
  .taken {
    translate: 0 calc(var(--card-w) * -0.2);
    box-shadow: 0 0 0 2px var(--bad);
  }
  .why {
    justify-self: center;
    width: min-content;
    min-width: 75%;
    overflow-wrap: normal;
    color: var(--bad);
  }
  .safe {
    padding-top: 0.2em;
    border-top: 3px solid;
    color: var(--good);
  }
  .played,
  .end {
    translate: calc(var(--card-w) * 0.12);
  }
  .played {
    outline: 2px dashed var(--muted);
    outline-offset: -2px;
  }
  .played:has(:global(svg)) {
    outline: 3px solid var(--accent);
    outline-offset: 0;
  }
</style>
