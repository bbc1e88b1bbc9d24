// The page's own code, with the real judge behind it, against a real table.
import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { python } from '../../../../scripts/python.js';
import { loadWords } from '../../../lib/words.svelte';
import { tichuFace } from '../cards/notation';
import {
  blank,
  lacking,
  move,
  phoenixChoices,
  questionOf,
  RANKS,
  verdictOf,
  type Dispute,
  type Place,
  type Topic,
} from './dispute';

/** As `tests/support/disputes.py` writes it. */
interface Position {
  kind: string;
  hand: string[];
  trick: [cards: string[], phoenix: number | null][];
  wished: number | null;
  open: boolean;
  may_pass: boolean;
  must_meet: boolean;
  must_bomb: boolean;
  may_bomb_instead: boolean;
  tries: [cards: string[], legal: boolean][];
}

function run(args: string[], input = ''): string {
  const options = { cwd: '..', input, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  return execFileSync(python, ['-m', ...args], options);
}

function verdicts(disputes: Dispute[]) {
  const questions = disputes.map((each) => JSON.stringify(questionOf(each))).join('\n');
  const answers = run(['hanpan', 'judge', 'batch', '-', '--lang', 'en'], questions).trim().split('\n');
  return disputes.map((each, index) => verdictOf(each, JSON.parse(answers[index])));
}

function tapped(topic: Topic, cards: Partial<Record<Place, string[]>>, wish = ''): Dispute {
  const dispute = { ...blank(topic), wish };
  for (const [place, each] of Object.entries(cards))
    each.forEach((card) => move(dispute, place as Place, card));
  return dispute;
}

/** Somebody at the table taps in the top play, and answers about its Phoenix only if the page asks. */
function entered(
  topic: Topic,
  { trick, wished }: Position,
  cards: Partial<Record<Place, string[]>>,
): Dispute {
  const [top, standsFor] = trick.at(-1) ?? [[], null];
  const dispute = tapped(topic, { top, ...cards }, topic === 'wish' ? RANKS[(wished ?? 0) - 2] : '');
  if (lacking(dispute) === 'phoenix') {
    const under = trick.at(-2)?.[0][0] ?? 'led';
    dispute.phoenix = standsFor
      ? RANKS[standsFor - 2]
      : tichuFace(under).suit && under !== 'led'
        ? under[0]
        : under;
    expect(phoenixChoices(dispute.cards.top)).toContain(dispute.phoenix);
  }
  expect(lacking(dispute)).toBeUndefined();
  return dispute;
}

function tally(kinds: string[]): string {
  const counts = [...new Set(kinds)].map((kind) => `${kind} ${kinds.filter((it) => it === kind).length}`);
  return `${kinds.length} (${counts.join('; ')})`;
}

let positions: Position[];

beforeAll(async () => {
  await loadWords('rules', 'referee');
  positions = JSON.parse(run(['tests.support.disputes']));
}, 300_000);

test('whether the wish binds', { timeout: 300_000 }, () => {
  const wishes = positions.filter(({ wished }) => wished);
  const said = verdicts(wishes.map((each) => entered('wish', each, { hand: each.hand })));
  const undecidable: string[] = [];
  wishes.forEach((position, index) => {
    const { text } = said[index];
    const about = `${text} ${JSON.stringify(position)}`;
    expect(text, about).toMatch(/^(Yes|No)[.,] [^{}]+$/);
    if (!position.open && text.startsWith('Yes')) {
      // The card that met the wish is not among the page's inputs, so the verdict must name the condition.
      expect(position.kind, about).not.toBe('wish met on top');
      expect(text, about).toMatch(/If somebody has already met the wish, you are free/);
      undecidable.push(position.kind);
      return;
    }
    const claims = [/^Yes/, /even with a bomb/, /Or throw a bomb/].map((words) => words.test(text));
    expect(claims, about).toEqual([position.must_meet, position.must_bomb, position.may_bomb_instead]);
    if (text.includes('pass')) expect(position.may_pass, about).toBe(true);
    if (text.includes('has already met the wish.')) expect(position.open, about).toBe(false);
  });
  console.info(`Wishes: ${tally(wishes.map(({ kind }) => kind))}\nOn a condition: ${tally(undecidable)}`);
  expect(wishes.length).toBeGreaterThan(2000);
});

test('whether cards are a combination, and beat the table', { timeout: 300_000 }, () => {
  // These two questions leave the wish aside.
  const asked = positions
    .filter(({ must_meet }) => !must_meet)
    .flatMap((position) => position.tries.map(([play, legal]) => ({ position, play, legal })));
  const said = verdicts(
    asked.map(({ position, play }) =>
      entered(position.trick.length ? 'beats' : 'combination', position, { play }),
    ),
  );
  asked.forEach(({ position, play, legal }, index) => {
    const beats = legal && !position.kind.startsWith('the Dog');
    expect(said[index].tone, `${play} ${JSON.stringify(position)}`).toBe(beats ? 'yes' : 'no');
  });
  console.info(`Plays: ${tally(asked.map(({ position }) => position.kind))}`);
  expect(asked.length).toBeGreaterThan(5000);
});

test('the words of ordinary disputes', () => {
  const wish = (top: string, hand: string) =>
    tapped('wish', { top: top.split(' '), hand: hand.split(' ') }, '8');
  const said = verdicts([
    wish('dog', '3r 8g'),
    wish('4r 5g 6b 7s 8r', '5r 6g 7b 8s 9r'),
    wish('5r', '4r 4g 4b 4s 8r'),
    wish('mahjong', '8r'),
    tapped('combination', { play: ['5r', '6g', '7b', '8s', 'phoenix'] }),
  ]);
  expect(said.map(({ text }) => text)).toEqual([
    expect.stringContaining('you must lead with the 8'),
    'No. The 8 on the table has already met the wish.',
    expect.stringContaining('so you must. Or throw a bomb'),
    'Yes. You can play the 8, so you must.',
    expect.stringContaining('Or say that the Phoenix is a 4'),
  ]);
});

test('a lone Phoenix is asked about, and the answer goes when the table changes', () => {
  const dispute = tapped('beats', { top: ['phoenix'], play: ['Qr'] });
  expect(lacking(dispute)).toBe('phoenix');
  dispute.phoenix = 'K';
  move(dispute, 'play', 'Ar');
  expect(dispute.phoenix).toBe('K');
  move(dispute, 'top', '5r');
  expect([dispute.phoenix, lacking(dispute)]).toEqual(['', undefined]);
});
