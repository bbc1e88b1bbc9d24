const HANGUL_START = 0xac00;
const FINALS = 28;
const RIEUL = 8;

type Ending = 'vowel' | 'rieul' | 'consonant';

/** How a word ends when it is read aloud in Korean. */
function ending(word: string): Ending {
  const spoken = word.normalize('NFKC').replace(/[^\p{L}\p{N}]+$/u, '');
  const last = spoken.at(-1) ?? '';
  if (/[가-힣]/.test(last)) {
    const final = (last.charCodeAt(0) - HANGUL_START) % FINALS;
    if (final === 0) return 'vowel';
    return final === RIEUL ? 'rieul' : 'consonant';
  }
  if (/[178]/.test(last)) return 'rieul';
  if (/[036]/.test(last)) return 'consonant';
  // A lone letter or a run of capitals is spelled out: 엘, 알, 엠, 엔.
  if (/(^|[^A-Za-z])([A-Z]+|[a-z])$/.test(spoken)) {
    if (/[lr]/i.test(last)) return 'rieul';
    return /[mn]/i.test(last) ? 'consonant' : 'vowel';
  }
  if (/le?$/i.test(spoken)) return 'rieul';
  return /(m|n|ng|ck|[aeiou][bkpt])$/i.test(spoken) ? 'consonant' : 'vowel';
}

/** A word with its particle: `josa('민수', '이/가')` is 민수가. The form after a consonant comes first. */
export function josa(word: string, particles: string): string {
  if (word === '나' && particles === '이/가') return '내가';
  const [afterConsonant, afterVowel = ''] = particles.split('/');
  const end = ending(word);
  const takesVowelForm = end === 'vowel' || (end === 'rieul' && afterVowel.startsWith('로'));
  return word + (takesVowelForm ? afterVowel : afterConsonant);
}
