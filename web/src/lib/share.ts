import { writable } from 'svelte/store';
import { inAppBrowser, wayOutside } from './device';
import { toast } from './toast.svelte';
import { t } from './words.svelte';

/** What a page takes along to another browser. */
export interface Carried {
  what?: 'seat' | 'pad' | 'backup';
  /** Makes it ready, and gives the path that opens it. Throws an ApiError. */
  path(): Promise<string>;
}

export const carried = writable<Carried | undefined>();

/** The file that the browser would not save. `OpenOutside.svelte` offers the ways around that. */
export const unsavedFile = writable<Blob | undefined>();

/** For an `$effect` of the page that has something to take along. */
export function carryAlong(what: Carried): () => void {
  carried.set(what);
  return () => carried.update((now) => (now === what ? undefined : now));
}

/** From an app's browser, opens a link in the phone's usual one. Where the app has no way, copies it. */
export async function openOutside(link: string): Promise<void> {
  const way = wayOutside(link);
  if (way) location.href = way;
  else await copy(link);
}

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

/** Saves a file to the device. False where the browser does not allow that. */
export function download(name: string, content: Blob): boolean {
  if (inAppBrowser) {
    unsavedFile.set(content);
    return false;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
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
