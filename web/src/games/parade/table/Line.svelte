<!-- @component The line, from its front to the free place at its end, and what a card would take from it. -->
<script lang="ts">
  import type { ParadePlayOutcome } from '../../../lib/wire';
  import { t } from '../../../lib/words.svelte';
  import { travel } from '../../../ui/table/travel';
  import { paradeFace } from '../cards/notation';
  import ParadeCard from '../cards/ParadeCard.svelte';
  import { layOutLine } from './line-layout';

  interface Props {
    /** Front first. */
    cards: string[];
    preview?: ParadePlayOutcome;
    /** Cards that somebody's play is about to take. Its card is then the last, and fills the free place. */
    leaving?: string[];
    pointed?: string[];
    /** The anchors that a card travels from when it joins, and to when it leaves. */
    origin: (card: string) => string | undefined;
    destination: (card: string) => string | undefined;
  }

  let { cards, preview, leaving, pointed = [], origin, destination }: Props = $props();

  const DEAL_GAP_MS = 60;

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOutLine(cards.length + (leaving ? 0 : 1), width, height));
  const front = $derived(layout.places[0]);
  const end = $derived(layout.places[layout.places.length - 1]);
  const firstSafe = $derived(cards.length - (preview?.safe ?? 0));

  /** One bracket for each row that holds safe cards. */
  const brackets = $derived.by(() => {
    const safe = layout.places.slice(firstSafe, cards.length);
    return safe
      .filter((place, index) => place.y !== safe[index - 1]?.y)
      .map(({ x, y }) => {
        const count = safe.filter((place) => place.y === y).length;
        const last = y === end.y ? Math.min(layout.step, layout.cardWidth) : layout.cardWidth;
        return { x, y, width: (count - 1) * layout.step + last };
      });
  });

  function arrival(card: string, index: number) {
    const anchor = origin(card);
    return { anchor, delay: anchor === 'pile' ? index * DEAL_GAP_MS : 0, scale: 0.7 };
  }
</script>

<div
  class="line"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--card-w="{layout.cardWidth}px"
  style:--shown="{Math.min(layout.step, layout.cardWidth)}px"
  data-testid="line"
>
  {#if width}
    <div class="front" style:left="{front.x}px" style:top="{front.y}px" aria-hidden="true">
      <svg viewBox="0 0 20 24"><path d="M17 23V2" /><path class="flag" d="M17 2L2 7.5 17 13z" /></svg>
      <span>{t('parade-front')}</span>
    </div>
    {#each brackets as { x, y, width }, index (y)}
      <div class="bracket" style:left="{x}px" style:top="{y}px" style:width="{width}px" aria-hidden="true">
        {#if index === brackets.length - 1}<b data-testid="safe">
            {t('parade-safe', { count: preview?.safe })}
          </b>{/if}
      </div>
    {/each}
    <ol aria-label={t('parade-line')}>
      {#each cards as card, index (card)}
        {const why = $derived(preview?.taken.find((leaver) => leaver.card === card)?.why)}
        {const lifted = $derived(Boolean(why) || leaving?.includes(card))}
        <li
          class={{ lifted, stays: preview && !why && index < firstSafe }}
          style:left="{layout.places[index].x}px"
          style:top="{layout.places[index].y}px"
          data-line-card={card}
          in:travel={arrival(card, index)}
          out:travel={{ anchor: destination(card) }}
        >
          <div class={['card', { pointed: pointed.includes(card) }]}><ParadeCard {card} /></div>
          {#if preview && why}
            <span class="why" data-testid="why">
              {t(`parade-why-${why}`, { value: paradeFace(preview.card).value })}
            </span>
          {:else if index >= firstSafe}
            <span class="count numeric" aria-hidden="true">{cards.length - index}</span>
            <span class="sr-only">{t('parade-is-safe')}</span>
          {/if}
        </li>
      {/each}
    </ol>
    {#if !leaving}
      <div
        class={['end', { filled: preview }]}
        style:left="{end.x}px"
        style:top="{end.y}px"
        aria-hidden="true"
      >
        {#if preview}<ParadeCard card={preview.card} decorative />{/if}
        <span>{t('parade-end')}</span>
      </div>
    {/if}
  {/if}
</div>

<style>
  .line {
    --card-h: calc(var(--card-w) * 1.4);
    --small: clamp(10px, var(--card-w) * 0.17, 14px);
    position: absolute;
    inset: 0;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.1;
    isolation: isolate;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li,
  .front,
  .end,
  .bracket {
    position: absolute;
    height: var(--card-h);
    transition:
      left var(--travel) var(--ease),
      top var(--travel) var(--ease);
  }
  .card {
    border-radius: calc(var(--card-w) / 10);
    transition:
      transform var(--quick),
      filter var(--quick);
  }
  .lifted .card {
    box-shadow: 0 0 0 2px var(--accent);
    transform: translateY(-11px);
  }
  .stays .card {
    filter: brightness(0.74) saturate(0.85);
  }
  .why,
  .count {
    position: absolute;
    left: calc(var(--shown) / 2);
    z-index: 2;
    text-align: center;
    translate: -50% 0;
  }
  .why {
    bottom: -12px;
    padding: 2px 1px;
    min-width: calc(var(--shown) - 2px);
    border-radius: 5px;
    background: var(--accent);
    color: var(--on-accent);
    letter-spacing: -0.05em;
    white-space: pre;
    box-shadow: var(--card-shadow);
  }
  .count {
    top: calc(100% + 1px);
    color: var(--felt-dark);
    font-size: 11px;
    font-weight: 800;
  }
  .bracket {
    box-sizing: content-box;
    margin: -3px;
    padding: 3px 3px 14px;
    border-radius: 7px;
    background: var(--good);
    transition: none;
  }
  .bracket b {
    position: absolute;
    right: 0;
    bottom: calc(100% - 3px);
    z-index: 2;
    padding: 1px 6px;
    border-radius: 6px 6px 0 0;
    background: var(--good);
    color: var(--felt-dark);
    font-size: 11px;
    white-space: nowrap;
  }
  .front {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 28px;
    margin-left: -31px;
    color: var(--accent-text);
    font-size: 10px;
  }
  .front svg {
    width: 20px;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .flag {
    fill: var(--accent);
  }
  /* Where the cards overlap, the free place lies under the last one until a card fills it. */
  .end {
    z-index: -1;
    display: flex;
    align-items: center;
    justify-content: flex-end;
    width: var(--card-w);
    border-radius: calc(var(--card-w) / 10);
    outline: 2px dashed var(--line);
    outline-offset: -2px;
    background: var(--surface);
    color: var(--muted);
  }
  .end span {
    width: var(--shown);
    text-align: center;
  }
  .filled {
    z-index: 1;
    outline-color: var(--accent);
    outline-offset: 1px;
  }
  .filled span {
    position: absolute;
    top: calc(100% + 4px);
    width: 100%;
    font-size: 10px;
  }
</style>
