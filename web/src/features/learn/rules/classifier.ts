// Learns from examples which answer goes with which words: a softmax regression, small enough to train in the page.
import { mapInSlices } from './slices';

export interface Example {
  features: string[];
  /** The answers of which any is right. */
  answers: number[];
}

const EPOCHS = 10;
const RATE = 4;
/** How much of what is learnt of an answer also counts for the others of its group. */
const GROUP_SHARE = 0.5;
/** The share of an example's features that is hidden each time, so that no answer hangs on one word. */
const DROPOUT = 0.15;
/** Weights that would change by less are left alone, which saves most of the work. */
const LEAST_ERROR = 0.002;

/** Evenly spread numbers from 0 to 1, the same on every phone. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * Returns a function that gives each answer's chance for some features. `groups` has each answer's group,
 * and `worth` says what a feature counts for.
 */
export async function train(examples: Example[], groups: number[], worth: (feature: string) => number) {
  const count = groups.length;
  const weights = new Map<string, Float32Array>();
  const all = new Set(examples.flatMap(({ features }) => features));
  await mapInSlices([...all], (feature) => weights.set(feature, new Float32Array(count)));

  function weighed(features: string[]) {
    const known = features.filter((feature) => weights.has(feature));
    const length = Math.hypot(...known.map(worth));
    return known.map((feature) => ({
      row: weights.get(feature) as Float32Array,
      size: worth(feature) / length,
    }));
  }

  function chances(inputs: ReturnType<typeof weighed>): Float32Array {
    const scores = new Float32Array(count);
    for (const { row, size } of inputs) for (let at = 0; at < count; at++) scores[at] += row[at] * size;
    let total = 0;
    for (let at = 0; at < count; at++) total += scores[at] = Math.exp(scores[at]);
    for (let at = 0; at < count; at++) scores[at] /= total;
    return scores;
  }

  const random = seededRandom();

  function learn({ features, answers }: Example, rate: number): void {
    const inputs = weighed(features.filter(() => random() > DROPOUT));
    const errors = chances(inputs);
    const right = answers.reduce((sum, at) => sum + errors[at], 0);
    for (const at of answers) errors[at] -= errors[at] / right;
    const ofGroup = new Float32Array(count);
    for (let at = 0; at < count; at++) ofGroup[groups[at]] += errors[at];
    for (let at = 0; at < count; at++) {
      const error = errors[at] + GROUP_SHARE * ofGroup[groups[at]];
      if (Math.abs(error) > LEAST_ERROR) for (const { row, size } of inputs) row[at] -= rate * error * size;
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = examples.map((example) => ({ example, key: random() })).sort((a, b) => a.key - b.key);
    await mapInSlices(shuffled, ({ example }) => learn(example, RATE * (1 - epoch / EPOCHS)));
  }
  return (features: string[]) => chances(weighed(features));
}
