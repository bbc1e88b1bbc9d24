import type { Chapter, Term, Text } from '../../../lib/wire';

/** Letter case, width, spaces and punctuation do not count, so "mahjong" finds "Mah Jong". */
function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const both = (text: Text) => [text.en, text.ko];

function namesOf(term: Term): string[] {
  return [...both(term.word), ...term.also].map((name) => folded(name.replace(/\(.*\)/, '')));
}

/** A test for texts that hold every word of the query, in either language or by the glossary's word for it. */
function matcher(query: string, terms: Term[]): (texts: string[]) => boolean {
  const termsNamed = (word: string) => terms.filter((term) => namesOf(term).includes(word));
  const phrase = folded(query);
  const words = termsNamed(phrase).length ? [phrase] : query.split(/\s+/).map(folded);
  const wanted = words.map((word) => [word, ...termsNamed(word).map((term) => folded(term.word.ko))]);
  return (texts) => {
    const all = texts.map(folded).join(' ');
    return wanted.every((spellings) => spellings.some((spelling) => all.includes(spelling)));
  };
}

/** What answers a query. Entries with it in their title come first. */
export function search(query: string, chapters: Chapter[], terms: Term[]) {
  const matches = matcher(query, terms);
  const entries = chapters.flatMap((chapter) => chapter.entries);
  const byTitle = entries.filter(({ title }) => matches(both(title)));
  const byText = entries.filter(({ title, say, figures }) =>
    matches([title, say, ...figures.flatMap(({ label }) => label ?? [])].flatMap(both)),
  );
  return {
    entries: [...new Set([...byTitle, ...byText])],
    terms: terms.filter((term) => matches([...both(term.word), ...term.also])),
  };
}
