// Browsers offer service workers only over HTTPS and on localhost. Without one, an open pad still goes on.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  window.addEventListener('load', () => navigator.serviceWorker.register('./sw.js').catch(() => {}));
}
