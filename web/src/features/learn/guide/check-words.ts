import { said } from '../../../lib/content';
import type { Question } from '../../../lib/wire';
import { t } from '../../../lib/words.svelte';

/** What a quick check says after these choices. A wrong one gets a hint, and another try. */
export function checkWords(question: Question, tried: number[]) {
  const solved = tried.includes(question.right);
  return {
    solved,
    heading: t(solved ? 'guide-right' : tried.length ? 'guide-wrong' : 'guide-check'),
    hint: !solved && tried.length ? said(question.hint) : '',
    words: said(solved ? question.why : question.say),
  };
}
