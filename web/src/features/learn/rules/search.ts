// Finds the sentences of the rules that answer a question.
import type { Chapter, Entry, Questions, RuleAnswer, Term, Text } from '../../../lib/wire';
import { train } from './classifier';
import { mapInSlices } from './slices';
import { CARDS, Vocabulary, type Terms } from './terms';

const LONGEST_QUESTION = 200;
const MOST_RESULTS = 5;
/** A result is left out if its chance is less than this share of the best one's. */
const LEAST_SHARE = 0.003;
/** What is left of a special case's chance when the question does not name the case. */
const UNNAMED_SHARE = 0.2;
/** What a feature counts for: one of the game's words, two of them together, any other word, and the wording. */
const WORTH: Record<string, number> = { '=': 2, '+': 0.9, ':': 1, '~': 0.6 };

export interface Result {
  entry: Entry;
  answer: RuleAnswer;
}

export interface Found {
  /** The best first, and one for each entry. */
  results: Result[];
  /** The glossary's word, if the question is only that word. */
  terms: Term[];
  /** The question is about particular cards, so the referee could rule on it. */
  isAboutCards: boolean;
}

export type Search = (question: string) => Found;

const both = (text: Text) => [text.en, text.ko];
const namesOf = (term: Term) => [...both(term.word), ...term.also];
/** Two of the glossary's words that differ only in a note in brackets are one to the search. */
const bare = (name: string) => name.replace(/\(.*\)|^(to|the) /gi, '');

/** First the glossary's words, each with the synonyms that begin with it, and then the other synonyms. */
function meaningsOf(terms: Term[], synonyms: string[][]): string[][] {
  const isOf = (term: Term) => (names: string[]) => names[0] === term.word.en;
  const own = terms.map((term) => [...namesOf(term), ...synonyms.filter(isOf(term)).flat()]);
  const others = synonyms.filter((names) => !terms.some((term) => isOf(term)(names)));
  return [...own, ...others].map((names) => names.map(bare));
}

/**
 * Each feature begins with the sign of its kind. Meanings that stand in one sentence also count as a pair, since
 * the Phoenix in a bomb is not the Phoenix and a bomb. The wording tells "should I" from "may I".
 */
function featuresOf({ meanings, others, wording }: Terms): string[] {
  const each = [...new Set(meanings)].sort();
  const pairs = each.flatMap((one, place) => each.slice(place + 1).map((other) => `+${one}+${other}`));
  const signed = (sign: string, parts: (string | number)[]) => parts.map((part) => sign + part);
  return [...new Set([...signed('=', each), ...pairs, ...signed(':', others), ...signed('~', wording)])];
}

const isSubject = (feature: string) => feature[0] !== '~';

/** Learns from every way of asking, and from the rules' own titles and sentences, which sentence answers what. */
export async function ruleSearch(
  chapters: Chapter[],
  terms: Term[],
  { synonyms, answers }: Questions,
): Promise<Search> {
  const entries = chapters.flatMap((chapter) => chapter.entries);
  const entryOf = answers.map((answer) => entries.findIndex(({ id }) => id === answer.entry));
  const answersOf = entries.map((_, entry) =>
    [...answers.keys()].filter((place) => entryOf[place] === entry),
  );
  const sentences = (text: Text) => both(text).flatMap((words) => words.split(/\.\s|\n/));
  const texts = [
    ...answers.flatMap(({ say, asked }, place) =>
      [...both(say), ...asked].map((text) => ({ text, answers: [place] })),
    ),
    ...entries.flatMap(({ title, say }, entry) =>
      [...both(title), ...both(title), ...sentences(say)].map((text) => ({
        text,
        answers: answersOf[entry],
      })),
    ),
  ];

  const vocabulary = new Vocabulary();
  const names = meaningsOf(terms, synonyms).flatMap((each, meaning) =>
    each.map((name) => ({ name, meaning })),
  );
  await mapInSlices(names, ({ name, meaning }) => vocabulary.define(name, meaning));
  const examples = await mapInSlices(texts, ({ text, answers }) => {
    vocabulary.learn(text);
    return { features: featuresOf(vocabulary.read(text)), answers };
  });
  const known = new Set(examples.flatMap(({ features }) => features));
  const chancesOf = await train(examples, entryOf, (feature) => WORTH[feature[0]]);
  const needed = answers.map(({ needs }) =>
    needs.flatMap((text) => featuresOf(vocabulary.read(text)).filter(isSubject)),
  );

  return (question: string): Found => {
    const typed = vocabulary.readTyped(question.slice(0, LONGEST_QUESTION));
    const asked = featuresOf(typed);
    const isUnnamed = (place: number) =>
      needed[place].length && !needed[place].some((each) => asked.includes(each));
    const chances = chancesOf(asked).map((chance, place) => chance * (isUnnamed(place) ? UNNAMED_SHARE : 1));
    const ranked = entries
      .map((entry, place) => ({
        entry,
        answer:
          answers[answersOf[place].reduce((one, other) => (chances[other] > chances[one] ? other : one))],
        chance: answersOf[place].reduce((sum, each) => sum + chances[each], 0),
      }))
      .sort((one, other) => other.chance - one.chance);
    // Small words alone decide only if there are no others, as in "what do I play".
    const telling = asked.some(isSubject) ? asked.filter(isSubject) : asked;
    const isUnderstood = telling.some((feature) => known.has(feature));
    const results = ranked
      .filter(({ chance }) => isUnderstood && chance > LEAST_SHARE * ranked[0].chance)
      .slice(0, MOST_RESULTS);
    const [best] = results;
    const isOneWord = typed.meanings.length === 1 && !typed.others.length;
    return {
      results,
      terms: terms.filter((_, place) => isOneWord && place === typed.meanings[0]),
      isAboutCards:
        typed.others.includes(CARDS) ||
        Boolean(best?.answer.figures.some((place) => best.entry.figures[place].verdict !== null)),
    };
  };
}
