import type { Frame, Update } from '../wire';

type Fields = Record<string, unknown>;

function merged(old: unknown, changed: Fields): Fields | null {
  return old === null ? null : { ...(old as Fields), ...changed };
}

/** The frame that follows `last`. The server sends only what differs. */
export function updated(last: Frame, update: Update): Frame {
  const grown = Object.entries(update.added).map(([name, items]) => [
    name,
    ((last.view as Fields)[name] as unknown[]).concat(items),
  ]);
  return {
    ...last,
    seq: update.seq,
    events: update.events,
    view: merged(last.view, { ...update.view, ...Object.fromEntries(grown) }),
    choices: merged(last.choices, update.choices),
    table: { ...last.table, ...update.table },
  };
}
