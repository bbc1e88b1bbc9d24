import { BadBackup, type BackupPart, type Note } from '../../lib/backup';
import { explainRefused } from '../../lib/pad/describe';
import type { Match } from '../../lib/pad/match';
import { same } from '../../lib/values';
import { t } from '../../lib/words.svelte';
import { FORMAT } from './files/format';
import { readJson, writeJson } from './files/json';
import { importBeside, importInstead, importMatches } from './files/transfer';
import { allPads } from './pads';
import { loadPadRules } from './rules';

async function allMatches(): Promise<Match[]> {
  await loadPadRules();
  return allPads().map(({ match }) => match);
}

/** Whether `later` is `earlier` with more rounds. */
function goesOnFrom(earlier: Match, later: Match): boolean {
  const { length } = earlier.rounds;
  return length < later.rounds.length && same(earlier.rounds, later.rounds.slice(0, length));
}

export default {
  name: 'pads',
  formats: [FORMAT],
  async save() {
    const matches = await allMatches();
    return { count: matches.length, files: matches.length ? [JSON.parse(writeJson(matches))] : [] };
  },
  async restore(file) {
    await loadPadRules();
    const { matches, leftOut } = readJson(JSON.stringify(file));
    if (!matches.length) throw leftOut[0] ?? new BadBackup('backup_empty');
    const { added, differing } = importMatches(matches);
    const news = differing.filter(({ here, file }) => !goesOnFrom(file, here.match));
    const longer = news.filter(({ here, file }) => goesOnFrom(here.match, file));
    const others = news.filter((each) => !longer.includes(each));
    importInstead(longer);
    importBeside(others);
    const notes: Note[] = leftOut.map((why) => ({
      text: () => t('backup-pad-left-out', { why: explainRefused(why) }),
    }));
    if (others.length) notes.push({ text: () => t('backup-pads-differ', { count: others.length }) });
    return { found: matches.length, added: added + news.length, notes };
  },
  async work() {
    await loadPadRules();
    return allPads().flatMap(({ saved, match }) =>
      match.rounds.length ? `${saved.id} ${saved.edits.length}` : [],
    );
  },
} satisfies BackupPart;
