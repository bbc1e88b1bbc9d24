// Pads are backed up as their edits, so restoring one merges it as another phone's copy would be.
import { GAMES } from '../../games';
import { BadBackup, type BackupFile, type BackupPart, type Note } from '../../lib/backup';
import { dataIn, fileOf } from '../../lib/backup-checksum';
import { hasServer } from '../../lib/network.svelte';
import { explainRefused } from '../../lib/pad/describe';
import type { Match } from '../../lib/pad/match';
import { readPad } from '../../lib/pad/reading';
import { loadPad, padIds, savePad, setBinned, type SavedPad } from '../../lib/pad/saved';
import { t } from '../../lib/words.svelte';
import { FORMAT as EXPORT } from './files/format';
import { readJson } from './files/json';
import { importBeside, importMatches } from './files/transfer';
import { allPads, isSameMatch } from './pads';
import { loadPadRules, padRules } from './rules';

const FORMAT = 'hanpan-pads';

/** For matches that have no pad to merge into. One that differs from this browser's is kept beside it. */
function addMatches(matches: Match[]): { added: number; notes: Note[] } {
  const { added, differing } = importMatches(matches);
  importBeside(differing);
  const { length: count } = differing;
  return { added: added + count, notes: count ? [{ text: () => t('backup-pads-differ', { count }) }] : [] };
}

function restoreExport(file: BackupFile) {
  const { matches, leftOut } = readJson(JSON.stringify(file));
  if (!matches.length) throw leftOut[0] ?? new BadBackup('backup_empty');
  const { added, notes } = addMatches(matches);
  for (const why of leftOut)
    notes.push({ text: () => t('backup-pad-left-out', { why: explainRefused(why) }) });
  return { found: matches.length, added, notes };
}

/** Returns whether it brought anything. */
function merge(given: SavedPad): boolean {
  const before = loadPad(given.id);
  const { pad, kept } = savePad({ ...given, shared: given.shared && hasServer });
  if (!kept) throw new BadBackup('backup_no_room');
  setBinned(pad.id, false);
  return Boolean(before?.binned) || pad.edits.length !== before?.edits.length;
}

function restorePads(pads: SavedPad[]) {
  if (!pads.every(({ game }) => GAMES.includes(game))) throw new BadBackup('backup_newer');
  const [here, onOtherPads] = [allPads(), [] as Match[]];
  let merged = 0;
  for (const pad of pads) {
    const match = loadPad(pad.id) ? undefined : readPad(padRules(pad.game), pad.edits)?.match;
    if (match && here.some((each) => isSameMatch(each.match, match))) onOtherPads.push(match);
    else merged += Number(merge(pad));
  }
  const { added, notes } = addMatches(onOtherPads);
  return { found: pads.length, added: merged + added, notes };
}

export default {
  name: 'pads',
  formats: [FORMAT, EXPORT],
  async save() {
    await loadPadRules();
    const pads = allPads().map(({ saved }) => saved);
    const failed = padIds().some((id) => !loadPad(id));
    return { count: pads.length, files: pads.length ? [fileOf(FORMAT, pads)] : [], failed };
  },
  async restore(file) {
    await loadPadRules();
    return file.format === FORMAT ? restorePads(dataIn(file)) : restoreExport(file);
  },
  async work() {
    await loadPadRules();
    return allPads().flatMap(({ saved, match }) =>
      match.rounds.length ? `${saved.id} ${saved.edits.length}` : [],
    );
  },
} satisfies BackupPart;
