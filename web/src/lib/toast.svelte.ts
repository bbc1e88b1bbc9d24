export interface ToastOptions {
  tone?: 'plain' | 'bad';
  /** A button in the toast, such as Undo. */
  action?: { label: string; run: () => void };
}

let current = $state.raw<{ text: string } & ToastOptions>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for as long as it takes to read. A new one replaces the last. */
export function toast(text: string, options: ToastOptions = {}): void {
  current = { text, ...options };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, options.action ? 8000 : 2500 + 50 * text.length);
}

export function dismissToast(): void {
  current = undefined;
}

export function currentToast() {
  return current;
}
