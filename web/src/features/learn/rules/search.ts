// Finds the sentences of the rules that answer a question.
import MiniSearch from 'minisearch';
import type { Chapter, Entry, Questions, RuleAnswer, Term, Text } from '../../../lib/wire';
import { mapInSlices } from './slices';
import { CARDS, Vocabulary, type Terms } from './terms';

const LONGEST_QUESTION = 200;
const MOST_RESULTS = 5;
/** A result is left out if it scores less than this share of the best. */
const LEAST_SHARE = 0.12;
/** One of the game's own words counts for this many others. */
const MEANING_WEIGHT = 1.5;
/** What is left of a special case's score when the question does not name the case. */
const UNNAMED_SHARE = 0.4;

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

/** Meanings that stand in one sentence also count as a pair: the Phoenix in a bomb is not the Phoenix and a bomb. */
function tokens({ meanings, others }: Terms): string[] {
  const each = [...new Set(meanings)].sort();
  const pairs = each.flatMap((one, place) => each.slice(place + 1).map((other) => `+${one}+${other}`));
  return [...each.map((meaning) => `=${meaning}`), ...pairs, ...new Set(others)];
}

/** Scores each of the texts against a question, from 0 to 1 for the best. */
async function scorer(texts: string[][]): Promise<(question: string[]) => number[]> {
  const index = new MiniSearch<{ id: number; text: string }>({
    fields: ['text'],
    tokenize: (text) => text.split(' '),
    processTerm: (term) => term,
    searchOptions: { boostTerm: (term) => (term.startsWith('=') ? MEANING_WEIGHT : 1) },
  });
  await mapInSlices(texts, (text, id) => index.add({ id, text: text.join(' ') }));
  return (question) => {
    const scores = texts.map(() => 0);
    const hits = index.search(question.join(' '));
    // MiniSearch multiplies by the number of terms that matched, which would favour the longest texts.
    for (const { id, score, queryTerms } of hits) scores[id] = score / queryTerms.length;
    const best = Math.max(...scores) || 1;
    return scores.map((score) => score / best);
  };
}

/**
 * A question is compared with every way of asking by itself, with all the ways that lead to one sentence,
 * and with all that belongs to one entry. The first finds the exact question, and the last its subject.
 */
export async function ruleSearch(
  chapters: Chapter[],
  terms: Term[],
  { synonyms, answers }: Questions,
): Promise<Search> {
  const entries = chapters.flatMap((chapter) => chapter.entries);
  const sentences = (entry: Entry) => both(entry.say).flatMap((text) => text.split(/[.\n]\s/));
  const texts = [...entries.flatMap(sentences), ...answers.flatMap(({ asked }) => asked)];
  const vocabulary = new Vocabulary(meaningsOf(terms, synonyms));
  await mapInSlices(texts, (text) => vocabulary.learn(text));
  const read = (text: string) => tokens(vocabulary.read(text));

  const lines = (
    await mapInSlices(answers, ({ asked }, answer) => asked.map((line) => ({ answer, text: read(line) })))
  ).flat();
  const askedFor = (wanted: (answer: number) => boolean) =>
    lines.flatMap(({ answer, text }) => (wanted(answer) ? text : []));
  const byLine = await scorer(lines.map(({ text }) => text));
  const byAnswer = await scorer(
    await mapInSlices(answers, ({ say }, place) => [
      ...both(say).flatMap(read),
      ...askedFor((each) => each === place),
    ]),
  );
  const byEntry = await scorer(
    await mapInSlices(entries, (entry) => [
      ...[entry.title, entry.title].flatMap(both).flatMap(read),
      ...sentences(entry).flatMap(read),
      ...askedFor((answer) => answers[answer].entry === entry.id),
    ]),
  );

  const needed = answers.map(({ needs = [] }) => needs.flatMap(read));

  return (question: string): Found => {
    const typed = vocabulary.readTyped(question.slice(0, LONGEST_QUESTION));
    const asked = tokens(typed);
    const [ofLine, ofAnswer, ofEntry] = [byLine, byAnswer, byEntry].map((score) => score(asked));
    const bestLine = answers.map(() => 0);
    lines.forEach(({ answer }, line) => (bestLine[answer] = Math.max(bestLine[answer], ofLine[line])));

    const scored = answers.map((answer, place) => {
      const at = entries.findIndex(({ id }) => id === answer.entry);
      const isUnnamed = needed[place].length && !needed[place].some((token) => asked.includes(token));
      const score = (bestLine[place] + ofAnswer[place] + ofEntry[at]) * (isUnnamed ? UNNAMED_SHARE : 1);
      return { entry: entries[at], answer, score };
    });
    const ranked = scored.sort((one, other) => other.score - one.score);
    const results = ranked
      .filter(({ entry }, place) => ranked.findIndex((each) => each.entry === entry) === place)
      .filter(({ score }) => score > LEAST_SHARE * ranked[0].score)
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
