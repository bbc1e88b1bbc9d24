import { iosVersion, isHomeScreenApp } from '../device';

/** Keeps the screen on, where the browser allows it. Returns the function that lets it sleep again. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // A browser drops the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}

/** False on plain HTTP, where browsers have no wake lock. Before iOS 18.4, a home-screen app's does nothing. */
export const canStayAwake = 'wakeLock' in navigator && !(isHomeScreenApp && iosVersion < 18.4);
