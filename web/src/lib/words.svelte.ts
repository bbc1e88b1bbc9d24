import { Catalogue, type CardNamer, type Lang, type Params } from './catalogue';
import { setting } from './setting.svelte';

export type { Lang, Params };

const FOLDER = '../../../src/hanpan/locales';
const files = import.meta.glob<string>(['../../../src/hanpan/locales/*/*.ftl', '!**/ui.ftl'], {
  query: '?raw',
  import: 'default',
});
// The shared words come with the first page, so that it can always say that the network is down.
const shared = import.meta.glob<string>('../../../src/hanpan/locales/*/ui.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

let cardNamer: CardNamer = (card) => card;
const nameCard: CardNamer = (card, say) => cardNamer(card, say);

const catalogues = { en: new Catalogue('en', nameCard), ko: new Catalogue('ko', nameCard) };
for (const [language, catalogue] of Object.entries(catalogues)) {
  catalogue.add(shared[`${FOLDER}/${language}/ui.ftl`]);
}

const chosen = setting<Lang>('lang', navigator.language.startsWith('ko') ? 'ko' : 'en');
const loading: Record<string, Promise<void>> = { ui: Promise.resolve() };
let areasLoaded = $state(0);

export function lang(): Lang {
  return chosen.value === 'ko' ? 'ko' : 'en';
}

export function setLang(language: Lang): void {
  chosen.value = language;
}

async function loadArea(area: string): Promise<void> {
  // Both languages load together, so that switching is instant and needs no network.
  await Promise.all(
    Object.entries(catalogues).map(async ([language, catalogue]) => {
      const file = files[`${FOLDER}/${language}/${area}.ftl`];
      if (file) catalogue.add(await file());
      else console.error(`There is no catalogue ${language}/${area}.ftl`);
    }),
  );
  areasLoaded += 1;
}

/** Loads `AREA.ftl` for each area. A route's `words` does this for its page. */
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
