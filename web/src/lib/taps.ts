/**
 * Keeps accidental taps from every page. No component has to ask for it. A tap does nothing if
 *
 * - it follows another at once, unless it is on a different control that was already in sight there; or
 * - it lands on something that appeared, or changed its words, too lately to have been seen.
 *
 * Put `data-repeats` on a control whose quick taps are each meant, such as a stepper or a keypad's key.
 * Keys are not held back, except that a held Enter presses once. For slow actions, see `once.svelte.ts`.
 */

const DOUBLE_TAP_MS = 400;
const TIME_TO_SEE_MS = 250;
const SAME_PLACE_PX = 8;

const CONTROLS = 'button, a[href], summary, label, input, select, textarea';
const REPEATS = '[data-repeats]:not([data-repeats=false]), label, input, select, textarea';

interface Tap {
  at: number;
  control: Element;
  repeats: boolean;
  /** The controls that could be reached, and where each one was. */
  places: Map<Element, DOMRect>;
}

const changedAt = new WeakMap<Node, number>();
let last: Tap | undefined;

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return element.closest('label') ?? element.closest(CONTROLS) ?? element;
}

function noteChanges(changes: MutationRecord[]): void {
  const now = performance.now();
  for (const { type, target, addedNodes } of changes) {
    addedNodes.forEach((node) => changedAt.set(node, now));
    const reworded = type === 'characterData' && target.parentElement?.closest(CONTROLS);
    if (reworded && !reworded.matches(REPEATS)) changedAt.set(reworded, now);
  }
}

function isNew(node: Node | null, at: number): boolean {
  if (!node) return false;
  return at - (changedAt.get(node) ?? -Infinity) < TIME_TO_SEE_MS || isNew(node.parentNode, at);
}

function hasStayed(control: Element, { places }: Tap): boolean {
  const [then, now] = [places.get(control), control.getBoundingClientRect()];
  return !!then && Math.hypot(now.x - then.x, now.y - then.y) <= SAME_PLACE_PX;
}

/** The point was under the control of that tap, such as a toast's button, which has gone since. */
function wasCovered({ clientX: x, clientY: y }: MouseEvent, { control, places }: Tap): boolean {
  const box = places.get(control);
  return !control.isConnected && !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function isAccident(event: MouseEvent): boolean {
  const [control, at] = [controlOf(event), event.timeStamp];
  if (last && at - last.at < DOUBLE_TAP_MS) {
    if (control === last.control) return !last.repeats;
    if (!hasStayed(control, last) || wasCovered(event, last)) return true;
  }
  return isNew(control, at);
}

function onclick(event: MouseEvent): void {
  // A click that a key or a script made has no count.
  if (!event.detail) return;
  const [control, at] = [controlOf(event), event.timeStamp];
  if (isAccident(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // Drumming on one button gets through now and then, but never to what has taken its place.
    if (last && control !== last.control && at - last.at < DOUBLE_TAP_MS) last.at = at;
    return;
  }
  const reachable = (control.closest('dialog') ?? document).querySelectorAll(CONTROLS);
  const places = new Map([...reachable].map((each) => [each, each.getBoundingClientRect()]));
  last = { at, control, repeats: control.matches(REPEATS), places };
}

/** An accident must not move the focus, or raise the keyboard, either. */
function onmousedown(event: MouseEvent): void {
  if (controlOf(event).matches(CONTROLS) && isAccident(event)) event.preventDefault();
}

function onkeydown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && !controlOf(event).matches(REPEATS)) event.preventDefault();
}

/** Whether a key was the last thing to be pressed, on this page or the one before. */
export let byKeyboard = false;

export function guardTaps(): void {
  window.addEventListener('keydown', () => (byKeyboard = true), true);
  window.addEventListener('pointerdown', () => (byKeyboard = false), true);
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  window.addEventListener('click', onclick, true);
  window.addEventListener('mousedown', onmousedown, true);
  window.addEventListener('keydown', onkeydown, true);
}
