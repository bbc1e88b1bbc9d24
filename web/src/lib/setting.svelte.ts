import { stored } from './storage';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- no page shows it
const rereaders = new Map<string, () => void>();

/** For when the storage has been written to in another way. */
export function rereadSettings(): void {
  for (const reread of rereaders.values()) reread();
}

/** A remembered choice that pages redraw for. Read and assign `.value`. */
export function setting<T>(name: string, fallback: T): { value: T } {
  const saved = stored(name, 1, fallback);
  let value = $state.raw(saved.get());
  rereaders.set(name, () => (value = saved.get()));
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
      saved.set(next);
    },
  };
}
