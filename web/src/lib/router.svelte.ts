/**
 * The address, and the browser's history.
 *
 * Back closes the open sheet: every Sheet with an `onclose` gets that from `closeOnBack`. For this a page's
 * first sheet adds a second entry to the history. The entry stays when the sheet is closed in another way,
 * since taking it out is slow and would race with a link in the sheet. Back then passes over both entries.
 *
 * Back and reload return to where a page was scrolled. For the rest of its state, see `half-done.svelte.ts`.
 */
import { untrack } from 'svelte';
import { scrollWhenTall } from './scroll';
import { inTab } from './storage';

/** What is kept with an entry of the history. */
interface Entry {
  /** Names one visit to a page. Both of its entries have the same. */
  visit: number;
  /** The address of the page before, if that was one of ours. */
  from?: string;
  /** The second entry of a visit. */
  forSheet?: boolean;
}

/** A chat takes the full stop or bracket after a link for part of it. */
const PUNCTUATION = /([.,;:!)\]]|%E3%80%82|%E2%80%A6)+$/;
const pathOf = (to: string) => to.replace(/^#/, '').split('?')[0].replace(PUNCTUATION, '') || '/';
const newVisit = (from?: string): Entry => ({ visit: Math.random(), from });
const scrolled = () => inTab<number>(`scroll ${entry.visit}`);

let hash = $state(location.hash);
let entry: Entry = history.state?.visit ? history.state : newVisit();
let opening: { shown: Promise<void>; done(): void } | undefined;
const sheets: (() => void)[] = [];

const path = $derived(pathOf(hash));

/** Where the page is: `#/games?x=1` has the path `/games`, and `query('x')` is `'1'`. */
export const address = {
  get path() {
    return path;
  },
  query(name: string): string | null {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once and dropped
    return new URLSearchParams(hash.split('?')[1]).get(name);
  },
};

function write(how: 'pushState' | 'replaceState', next: Entry, to: string): void {
  entry = next;
  try {
    history[how](next, '', to || undefined);
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The page goes on, and the next change catches up.
  }
}

function show(to: string): void {
  if (pathOf(to) !== pathOf(hash) && !opening) {
    let done = () => {};
    opening = { shown: new Promise((resolve) => (done = resolve)), done };
  }
  hash = to;
}

function noteScroll(): void {
  if (opening) return;
  if (scrollY) scrolled().set(scrollY);
  else scrolled().remove();
}

function addSheetEntry(): void {
  if (!entry.forSheet) write('pushState', { ...entry, forSheet: true }, location.hash);
}

/** The browser has followed a link, or gone back or forward. */
function arrive(): void {
  const reached: Entry | undefined = history.state?.visit ? history.state : undefined;
  if (reached?.visit === entry.visit) {
    const wentBack = entry.forSheet && !reached.forSheet;
    write('replaceState', reached, hash);
    if (!wentBack) return;
    if (sheets.length > 1) addSheetEntry();
    if (sheets.length) sheets.at(-1)?.();
    else history.back();
    return;
  }
  noteScroll();
  write('replaceState', reached ?? (location.hash === hash ? entry : newVisit(hash || '#/')), location.hash);
  show(location.hash);
}

/** Opens a path such as `/games`. With `replace`, Back skips the page that is being left. */
export function go(to: string, { replace = false } = {}): void {
  untrack(() => {
    if (hash === `#${to}`) return;
    if (!replace) noteScroll();
    else if (pathOf(to) !== path) scrolled().remove();
    write(replace ? 'replaceState' : 'pushState', replace ? entry : newVisit(hash || '#/'), `#${to}`);
    show(location.hash === hash ? `#${to}` : location.hash);
  });
}

/** The address of the page before this one, as in `#/games`. Undefined for the first of a visit to the site. */
export function cameFrom(): string | undefined {
  return entry.from;
}

/** Names this visit to this page. It is the same after a reload, and after coming back by Back. */
export function thisVisit(): string {
  return String(entry.visit);
}

/** For a link that leads back: if it names the page before, returns to that as it was left. */
export function returnByLink(event: MouseEvent, href: string): void {
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (elsewhere || !entry.from || pathOf(entry.from) !== pathOf(href)) return;
  event.preventDefault();
  history.go(entry.forSheet ? -2 : -1);
}

/** Makes Back call `close` instead of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  addSheetEntry();
  return () => void sheets.splice(sheets.indexOf(close), 1);
}

/** While a page is being opened, a promise that it shows. */
export function pageShown(): Promise<void> | undefined {
  return opening?.shown;
}

/** The app calls this when it has drawn the page of the present address. */
export function notePageShown(): void {
  opening?.done();
  opening = undefined;
  scrollWhenTall(scrolled().get() ?? 0);
}

/** The whole address of a path, for a link or a QR code. */
export function linkTo(to: string): string {
  return `${location.origin}${location.pathname}#${to}`;
}

history.scrollRestoration = 'manual';
write('replaceState', entry, location.hash);
window.addEventListener('popstate', arrive);
window.addEventListener('pagehide', noteScroll);
