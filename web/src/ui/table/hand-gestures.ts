import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Arrangement } from '../../lib/table/arrangement.svelte';
import { sweepArea } from '../sweep-area';

const HOLD_MS = 300;
/** A finger that moves less than this has only tapped. */
const WOBBLE_PX = 16;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  hand: Arrangement;
  selected: string[];
  /** Without it nothing is swept, and every card drags at once. */
  select?: (cards: string[]) => void;
}

export function cardButton(card: string | undefined): HTMLElement | null {
  return document.querySelector(`[data-card="${card}"]`);
}

export function focusCard(card: string | undefined): void {
  cardButton(card)?.focus();
}

function cardOf({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>('[data-card]')?.dataset.card;
}

function nearest(places: DOMRect[], { clientX, clientY }: PointerEvent): number {
  const away = places.map(({ x, y, width, height }) =>
    Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY),
  );
  return away.indexOf(Math.min(...away));
}

/** Follows one finger, from the card that it came down on until it lifts. */
function follow(down: PointerEvent, card: string, props: () => Props, ongesture: () => void) {
  const { hand, selected, select } = props();
  const cards = hand.cards;
  const places = cards.map((each) => cardButton(each)?.getBoundingClientRect() ?? new DOMRect());
  const carried = selected.includes(card) ? cards.filter((each) => selected.includes(each)) : [card];
  const listening = new AbortController();
  let drags = !select || selected.includes(card);
  let moved = false;
  let last = cards.indexOf(card);

  const hold = setTimeout(() => {
    drags = true;
    hand.drag = { cards: carried };
  }, HOLD_MS);

  function onmove(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    if (!moved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < WOBBLE_PX) return;
    clearTimeout(hold);
    const at = nearest(places, event);
    if (at === last) return;
    moved = true;
    ongesture();
    if (drags) {
      hand.drag = { cards: carried, to: at - carried.indexOf(card) };
    } else {
      const inOneRow = Math.abs(places[at].y - places[last].y) < places[at].height / 2;
      const swept = inOneRow ? cards.slice(Math.min(at, last), Math.max(at, last) + 1) : [card, cards[at]];
      select?.([...new Set([...props().selected, ...swept])]);
    }
    last = at;
  }

  function end({ type, pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    clearTimeout(hold);
    listening.abort();
    const to = hand.drag?.to;
    hand.drag = undefined;
    if (to !== undefined && type === 'pointerup') {
      hand.move(carried, to);
      if (carried.length > 1) select?.([]);
    }
  }

  const { signal } = listening;
  window.addEventListener('pointermove', onmove, { signal });
  window.addEventListener('pointerup', end, { signal });
  window.addEventListener('pointercancel', end, { signal });
}

/**
 * For the element around a hand's `data-card` buttons. A sweep selects. A card that is held first is dragged,
 * and a selected one takes the other selected ones along. Shift and an arrow key move a card too.
 */
export function handGestures(props: () => Props): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    let wasGesture = false;

    function onpointerdown(event: PointerEvent) {
      const card = cardOf(event);
      wasGesture = false;
      if (card && event.isPrimary && !event.button) follow(event, card, props, () => (wasGesture = true));
    }

    function onclick(event: MouseEvent) {
      if (wasGesture && event.detail) event.stopPropagation();
    }

    function onkeydown(event: KeyboardEvent) {
      const [card, { hand }] = [cardOf(event), props()];
      if (!card || !event.shiftKey || !(event.key in STEPS)) return;
      hand.move([card], hand.cards.indexOf(card) + STEPS[event.key]);
      tick().then(() => focusCard(card));
    }

    const detach = sweepArea(() => wasGesture)(element);
    element.addEventListener('pointerdown', onpointerdown, { signal });
    element.addEventListener('click', onclick, { signal, capture: true });
    element.addEventListener('keydown', onkeydown, { signal });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    return () => {
      listening.abort();
      detach?.();
    };
  };
}
