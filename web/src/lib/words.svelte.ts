import areas from 'virtual:words';
// These come with the first page, so that it can always say that the network is down.
import shared from 'virtual:words/ui';
import { Catalogue, type CardNamer, type Lang, type Params } from './catalogue';
import { setting } from './setting.svelte';

export type { Lang, Params };

let cardNamer: CardNamer = (card) => card;
const nameCard: CardNamer = (card, say) => cardNamer(card, say);

const catalogues = { en: new Catalogue('en', nameCard), ko: new Catalogue('ko', nameCard) };

function add(texts: typeof shared): void {
  for (const language of ['en', 'ko'] as const) catalogues[language].add(texts[language]);
}

add(shared);

const chosen = setting<Lang>('lang', navigator.language.startsWith('ko') ? 'ko' : 'en');
const loading: Record<string, Promise<void>> = { ui: Promise.resolve() };
let areasLoaded = $state(0);

export function lang(): Lang {
  return chosen.value === 'ko' ? 'ko' : 'en';
}

// A browser's first use of `Intl` is slow, and would otherwise lengthen the drawing of a page with a number.
setTimeout(() => new Intl.NumberFormat(lang()));

export function setLang(language: Lang): void {
  chosen.value = language;
}

async function loadArea(area: string): Promise<void> {
  add((await areas[area]()).default);
  catalogues[lang()].read();
  areasLoaded += 1;
}

/** Loads every `AREA.ftl`, the games' too, for each area. A route's `words` does this for its page. */
export async function loadWords(...areas: string[]): Promise<void> {
  await Promise.all(areas.map((area) => (loading[area] ??= loadArea(area))));
}

function current(): Catalogue {
  void areasLoaded;
  return catalogues[lang()];
}

/** A message in the reader's language. Whatever shows it is redrawn when the language changes. */
export function t(id: string, params?: Params): string {
  return current().say(id, params);
}

/** For print that has both languages. */
export function sayIn(language: Lang, id: string, params?: Params): string {
  void areasLoaded;
  return catalogues[language].say(id, params);
}

export function hasMessage(id: string): boolean {
  return current().has(id);
}

/** Only the games know their cards' names, so `main.ts` hands them in. */
export function nameCardsWith(namer: CardNamer): void {
  cardNamer = namer;
}

/** The name of a card of any game. Needs the `rules` words. */
export function cardName(card: string): string {
  return current().card(card);
}

export interface Refusal {
  code: string;
  params?: Params;
}

export function refusalText({ code, params }: Refusal): string {
  const id = `refusal-${code}`;
  return hasMessage(id) ? t(id, params) : t('error-unknown', { code });
}

/** Names as a sentence lists them: "Ana, Ben and Cho". */
export function listOf(items: string[]): string {
  if (lang() === 'ko') return items.join(', ');
  return new Intl.ListFormat('en-GB').format(items);
}
