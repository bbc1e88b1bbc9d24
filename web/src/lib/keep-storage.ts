// Safari erases what a site has stored after a week of use without a visit, unless it has agreed to keep it.
import { inAppBrowser, isHomeScreenApp, isWebKit } from './device';

/** Whether the browser agrees. A page on plain HTTP cannot ask. */
export async function askToKeepStorage(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function mayEraseStorage(): Promise<boolean> {
  return inAppBrowser || (isWebKit && !isHomeScreenApp && !(await askToKeepStorage()));
}
