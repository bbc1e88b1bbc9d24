import { toast } from './toast.svelte';
import { t } from './words.svelte';

/** The older way to copy, and the only one on a page served over plain HTTP. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'sr-only';
  // Nothing outside an open dialog can be selected.
  (focused?.closest('dialog') ?? document.querySelector('dialog[open]') ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies text and says so. Where the browser forbids it, shows the text to copy by hand. */
export async function copy(text: string): Promise<void> {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  if (copied) toast(t('ui-copied'));
  else window.prompt(t('ui-copy-by-hand'), text);
}

/** Saves a file to the device. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens the phone's share sheet. Without one, a file is saved, and text and a link are copied. */
export async function share(data: { text?: string; url?: string; files?: File[] }): Promise<void> {
  if (navigator.canShare?.(data)) {
    try {
      return await navigator.share(data);
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
  }
  if (data.files?.length) data.files.forEach((file) => download(file.name, file));
  else await copy([data.text, data.url].filter(Boolean).join('\n'));
}
