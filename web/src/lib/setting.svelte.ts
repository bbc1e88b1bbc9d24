import { stored } from './storage';

/** A remembered choice that pages redraw for. Read and assign `.value`. */
export function setting<T>(name: string, fallback: T): { value: T } {
  const saved = stored(name, 1, fallback);
  let value = $state.raw(saved.get());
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
