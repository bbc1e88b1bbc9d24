// Turns a sentence, in either language, into the terms by which it is indexed and searched.
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';

/** Stands for cards typed in a row, as in "5 5 6 6" or "A2345". */
export const CARDS = 'typedcard';
const TYPED_CARDS = /\b(?:(?:10|[2-9jqka])[\s,-]*){3,}(?![a-z\d])/g;

const FILLER = new Set(
  `a an the i me my we us our you your he she him her his they them their it its is are am was were be been do does
  did have has had can could may will would should to of in on at for with and or if that this there what how s t
  please just so but get allowed ok okay rule rules card cards play played playing happens
  카드 내 나 제 저 우리 거 것 게 건 수 때 그 이 뭐 뭐예 뭐야 뭔가 어떻게 어케 어떡해 해 하 돼 되 있 가능 규칙 룰 좀 그냥 혹시`.split(
    /\s+/,
  ),
);

const PARTICLES =
  '으로는|으로도|에서는|한테는|이에요|끼리는|으로|이랑|한테|에게|에서|부터|까지|끼리|보다|처럼|인데|이면|이야|예요|은|는|이|가|을|를|에|도|만|랑|로|과|와|의|일|인';
const ENDINGS =
  '하나요|되나요|인가요|할까요|합니까|습니까|하는데|했는데|는데|나요|가요|까요|해요|돼요|되요|어요|아요|해도|해야|하면|나|냐|니|음|함|됨|임|요';
const PARTICLE = new RegExp(`^(?:${PARTICLES})`);
const TAIL = new RegExp(`(?:${ENDINGS}|${PARTICLES})$`);

const isKorean = (text: string) => /[가-힣]/.test(text);
/** Hangul as its letters, so that a slip of one key is one edit. */
const letters = (word: string) => word.normalize('NFD');

const spelled = (word: string) => (isKorean(word) ? word : stemmer(word));
const root = (word: string) => (isKorean(word) ? word.replace(TAIL, '') || word : stemmer(word));

/** The word with each two neighbouring letters swapped. */
function transposed(word: string): string[] {
  return [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
}

/** Runs of Hangul, of Latin letters and of digits. Letter case, width and punctuation do not count. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase().replace(TYPED_CARDS, ` ${CARDS} `);
  return plain.match(/[가-힣]+|[a-z]+|\d+/g) ?? [];
}

/** Korean gives its first syllable and each pair of syllables, which outlast conjugation and missing spaces. */
function pieces(word: string): string[] {
  if (FILLER.has(word)) return [];
  if (!isKorean(word)) return [stemmer(word)];
  const stem = word.replace(TAIL, '');
  if (FILLER.has(stem) || !stem) return [];
  const pairs = [...stem].slice(1).map((syllable, place) => stem[place] + syllable);
  return [stem[0], ...pairs.filter((pair) => !FILLER.has(pair))];
}

function wordingOf(words: string[]): string[] {
  const units = words.flatMap((word) => (isKorean(word) ? [...word] : word));
  const pairs = units.slice(1).map((unit, place) => `${units[place]} ${unit}`);
  return [...words, ...pairs];
}

export interface Terms {
  /** The game's own words and their synonyms, as places in the list of meanings. */
  meanings: number[];
  /** What is left. */
  others: string[];
  /** How it is put: each word, small ones too, and each two neighbours. In Korean, the same of syllables. */
  wording: string[];
}

/** Reads sentences with a game's synonyms. Several names have one meaning, and `먹-` takes any ending. */
export class Vocabulary {
  readonly #meanings = new Map<string, number>();
  readonly #verbs = new Set<string>();
  /** The longest first. */
  readonly #byInitial = new Map<string, string[]>();
  readonly #known = new Set<string>();
  readonly #spellings = new MiniSearch<{ id: string }>({ fields: ['id'], processTerm: letters });

  /** Takes one name of a meaning. */
  define(name: string, meaning: number): void {
    const key = wordsOf(name).map(spelled).join('');
    this.#meanings.set(key, meaning);
    if (name.endsWith('-')) this.#verbs.add(key);
    const others = this.#byInitial.get(key[0]) ?? [];
    this.#byInitial.set(
      key[0],
      [...others, key].sort((one, other) => other.length - one.length),
    );
    this.learn(name);
    this.#spell(wordsOf(name).join(''));
  }

  /** Takes a text that will be indexed. A word that is in one is never taken for a typo. */
  learn(text: string): void {
    for (const word of wordsOf(text)) {
      this.#known.add(root(word));
      if (!isKorean(word)) this.#spell(word);
    }
  }

  #spell(id: string): void {
    if (!this.#spellings.has(id)) this.#spellings.add({ id });
  }

  /** Like `read`, for what somebody has typed: a word that is one slip from a known one is read as that. */
  readTyped(text: string): Terms {
    return this.#read(wordsOf(text).map((word) => this.#corrected(word)));
  }

  read(text: string): Terms {
    return this.#read(wordsOf(text));
  }

  #corrected(word: string): string {
    const stem = isKorean(word) ? root(word) : word;
    const { length } = letters(stem);
    if (length < 4 || /\d/.test(word) || this.#known.has(root(word)) || FILLER.has(word)) return word;
    const near = this.#spellings.search(stem, { fuzzy: length >= 7 && !isKorean(word) ? 2 : 1 });
    const right =
      transposed(stem).find((each) => this.#spellings.has(each)) ??
      near.find(({ id }) => letters(id)[0] === letters(stem)[0])?.id;
    return right ? right + word.slice(stem.length) : word;
  }

  /** Takes the longest name at each place, across spaces. A Korean name may be only a part of a word. */
  #read(words: string[]): Terms {
    const parts = words.map(spelled);
    const text = parts.join('');
    const wordAt = new Map<number, string>();
    for (let place = 0, at = 0; place < words.length; at += parts[place++].length)
      wordAt.set(at, words[place]);
    const isEdge = (at: number) => wordAt.has(at) || at === text.length;

    const terms: Terms = { meanings: [], others: [], wording: wordingOf(parts) };
    let rest = '';
    const endWord = () => {
      if (rest) terms.others.push(...pieces(rest));
      rest = '';
    };
    for (let at = 0; at < text.length;) {
      if (isEdge(at)) endWord();
      // After a number, 개 counts things and is not the Dog.
      const name = this.#nameAt(text, at, !rest && !/\d개/.test(text.slice(at - 1, at + 1)), isEdge);
      if (name) {
        endWord();
        terms.meanings.push(this.#meanings.get(name) as number);
        at += name.length;
        if (!isEdge(at) && !this.#nameAt(text, at, false, isEdge))
          at += PARTICLE.exec(text.slice(at))?.[0].length ?? 0;
      } else if (isKorean(text[at])) {
        rest += text[at++];
      } else {
        rest = wordAt.get(at) ?? '';
        at += spelled(rest).length || 1;
      }
    }
    endWord();
    return terms;
  }

  #nameAt(text: string, at: number, isStart: boolean, isEdge: (at: number) => boolean): string | undefined {
    for (const name of this.#byInitial.get(text[at]) ?? []) {
      if (!text.startsWith(name, at)) continue;
      const end = at + name.length;
      if (!isKorean(name[name.length - 1])) {
        if (isEdge(end)) return name;
      } else if (name.length > 1) {
        // A name that spans a space must begin a word: "턴마다 내면" does not say "다 내면".
        if (isStart || ![...name].some((_, place) => place && isEdge(at + place))) return name;
      } else if (isStart && (isEdge(end) || this.#verbs.has(name) || PARTICLE.test(text.slice(end)))) {
        // One syllable is also the start of many other words: 용 is in 용어, and 개 in 개인.
        return name;
      }
    }
  }
}
