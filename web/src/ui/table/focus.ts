import type { Attachment } from 'svelte/attachments';
import { byKeyboard } from '../../lib/taps';

/**
 * For somebody who plays by keyboard, moves the focus to the first match of `wanted`: when that selector
 * changes, and when the control that had the focus is gone. An open sheet keeps the focus until it closes.
 */
export function leadFocus(wanted: string): Attachment<HTMLElement> {
  return (table) => {
    let due = true;
    let timer: ReturnType<typeof setTimeout>;

    function lead() {
      if (document.querySelector('dialog[open]')) return;
      const held = document.activeElement;
      const lost = !held || held === document.body || held.matches(':disabled');
      if (byKeyboard && (due || lost)) {
        const next = table.querySelector<HTMLElement>(wanted) ?? table.querySelector<HTMLElement>('.primary');
        next?.focus({ preventScroll: true });
      }
      due = false;
    }

    // Later than a closing sheet, which hands the focus back to what opened it.
    const changes = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(lead);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    // After a reload, an arrow key is the first sign of a keyboard.
    const onkeyup = ({ key }: KeyboardEvent) => key.startsWith('Arrow') && lead();
    window.addEventListener('keyup', onkeyup);
    lead();
    return () => {
      window.removeEventListener('keyup', onkeyup);
      changes.disconnect();
      clearTimeout(timer);
    };
  };
}
