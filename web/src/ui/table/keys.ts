export interface Shortcut {
  /** As `KeyboardEvent.key` has them, with letters as capitals. */
  keys: string[];
  /** How the list of keys shows them, if not one by one. */
  shown?: string[];
  /** The message that says what it does. */
  does: string;
  /** Without it, the key is only listed. It returns false to leave the key to the browser. */
  run?: (key: string) => unknown;
}

/** Presses the first of these buttons that the table has now, so a key gets the same answer as a tap. */
export function press(...ids: string[]): () => void {
  const wanted = ids.map((id) => `main [data-testid=${id}]`).join();
  return () => document.querySelector<HTMLElement>(wanted)?.click();
}

export const SHARED_SHORTCUTS: Shortcut[] = [
  { keys: ['←', '→'], does: 'table-key-walk' },
  { keys: ['Shift ←', 'Shift →'], does: 'table-key-shift' },
  { keys: ['H'], does: 'table-key-hint', run: press('ask-hint') },
  { keys: ['U'], does: 'table-undo', run: press('take-back') },
  { keys: ['M'], does: 'ui-menu', run: press('menu') },
];

/** A keyboard that is set to Korean sends no Latin letters, so there the key's place counts. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

export function onShortcut(event: KeyboardEvent, shortcuts: Shortcut[]): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector('dialog[open]')) return;
  const key = keyOf(event);
  const run = shortcuts.find(({ keys }) => keys.includes(key))?.run;
  if (run && run(key) !== false) event.preventDefault();
}
