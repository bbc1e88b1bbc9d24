// What phones have said without seeing each other, until somebody answers.

import { idsOf, type Edit } from '../../../lib/log/edits';
import { groupBy } from '../../../lib/values';
import { contentOf } from './adding';
import { membersNamed, type Write } from './edits';
import { asCounted, isOpen, type ClubReading } from './reading';
import { idOf, kindOf, tableIdOf, type Result, type Table, type WithId } from './records';
import { meaningOf, stateOf } from './versions';

/** Versions of other kinds need no question: a table that one phone has kept stays, and so does a tick. */
const ASKED = ['club', 'member', 'season', 'tournament', 'withdrawn', 'result'];

const MOST_CHOICES = 10;

export interface Question {
  about: 'versions' | 'request' | 'twice' | 'seating';
  /** The record's, or for a seating one of its tables'. */
  key: string;
  /** What counts for now comes first. A seating is a list of tables, and null is no record at all. */
  choices: unknown[];
}

function aboutVersions(reading: ClubReading, key: string, versions: Edit[]): Question | undefined {
  const isResult = kindOf(key) === 'result';
  const isRequest = (edit: Edit) => isResult && edit.value !== null && !asCounted(reading, edit);
  const values = versions.map((edit) => (isResult && asCounted(reading, edit)) || edit.value);
  if (isRequest(versions[0])) values.unshift(null);
  const choices = [...groupBy(values, (value) => meaningOf(key, value)).values()]
    .slice(0, MOST_CHOICES)
    .map(([one]) => one);
  if (choices.length < 2) return undefined;
  const [{ names, ...first }] = choices.filter(Boolean) as Result[];
  // A substitute's match may also count for those who were seated.
  if (isResult && names) choices.push(first);
  return { about: versions.some(isRequest) ? 'request' : 'versions', key, choices };
}

/** Results that a member entered by hand, where the club has the very same match already. */
function enteredTwice({ results, tables, latest }: ClubReading): Question[] {
  const byHand = new Set(
    [...results.values()].filter(({ id, confirmed }) => !confirmed && !tables.has(tableIdOf(id))),
  );
  const days = new Set([...byHand].map(({ day }) => day));
  const alike = groupBy(
    [...results.values()].filter(({ day }) => days.has(day)),
    (result) => contentOf(result),
  );
  return [...alike.values()]
    .flatMap((own) => own.sort((a, b) => Number(byHand.has(a)) - Number(byHand.has(b))).slice(1))
    .filter((result) => byHand.has(result))
    .map(({ id }) => ({
      about: 'twice',
      key: `result:${id}`,
      choices: [latest.get(`result:${id}`)?.value, null],
    }));
}

const inTurnOf = ({ tables, clashing }: ClubReading, { event, turn }: Table) =>
  [...tables.values(), ...clashing].filter((table) => table.event === event && table.turn === turn);

function aboutSeatings(reading: ClubReading): Question[] {
  const turns = groupBy(reading.clashing, ({ event, turn }) => `${event} ${turn}`);
  return [...turns.values()].map(([first]) => {
    const tables = inTurnOf(reading, first);
    // Both phones may have seated one table alike.
    const seatingsOf = ({ id }: WithId<Table>) =>
      reading.versions.get(`table:${id}`)?.flatMap(({ value }) => (value as Table | null)?.seating ?? []) ??
      [];
    const seatings = [...new Set(tables.flatMap(seatingsOf))];
    const choices = seatings.map((seating) => tables.filter((table) => seatingsOf(table).includes(seating)));
    const hidden = (own: WithId<Table>[]) => own.filter((table) => reading.clashing.includes(table)).length;
    return {
      about: 'seating',
      key: `table:${first.id}`,
      choices: choices.sort((a, b) => hidden(a) - hidden(b)),
    };
  });
}

export function questionsIn(reading: ClubReading): Question[] {
  const questions = aboutSeatings(reading);
  for (const [key, versions] of reading.versions) {
    const [first] = versions;
    const isSure = versions.length === 1 && (!key.startsWith('result:') || stateOf(first) === 'confirmed');
    const question = !isSure && ASKED.includes(kindOf(key)) && aboutVersions(reading, key, versions);
    if (question) questions.push(question);
  }
  const asked = new Set(questions.map(({ key }) => key));
  return [...questions, ...enteredTwice(reading).filter(({ key }) => !asked.has(key))];
}

/** Whether those who may enter the result may answer too. All else is for the organiser. */
export function isForPlayers(reading: ClubReading, { about, key }: Question): boolean {
  const hasRequest = reading.versions.get(key)?.some(stateOf);
  return about === 'versions' && kindOf(key) === 'result' && !hasRequest && isOpen(reading, idOf(key));
}

function seatingWrites(reading: ClubReading, chosen: WithId<Table>[]): Write[] {
  return inTurnOf(reading, chosen[0]).map(({ id, ...table }) => {
    const isKept = idsOf(chosen).includes(id) || reading.latest.get(`result:${id}`)?.value;
    return [`table:${id}`, isKept ? { ...table, seating: chosen[0].id } : null];
  });
}

/** Throws `Refused` if a substitute cannot become a member. */
export function answerWrites(reading: ClubReading, { about, key }: Question, choice: unknown): Write[] {
  if (about === 'seating') return seatingWrites(reading, choice as WithId<Table>[]);
  if (!choice || kindOf(key) !== 'result') return [[key, choice]];
  const { names, ...result } = choice as Result;
  const { ids, writes } = membersNamed(reading, names?.flat() ?? []);
  const sides = names?.map((side) => ids.splice(0, side.length)) ?? result.sides;
  return [...writes, [key, { ...result, sides, pad: undefined, state: 'confirmed' }]];
}

/** The organiser settles all results that nobody has a question about, so that members can no longer change them. */
export function confirmations(reading: ClubReading): Write[] {
  const asked = new Set(questionsIn(reading).map(({ key }) => key));
  return [...reading.results.values()]
    .filter(({ id, confirmed }) => !confirmed && !asked.has(`result:${id}`))
    .map(({ id }) => reading.latest.get(`result:${id}`) as Edit)
    .map((edit) => [edit.key, { ...asCounted(reading, edit), pad: undefined, state: 'confirmed' }]);
}
