// What the browser is, where that cannot be told by trying a feature.

const agent = navigator.userAgent ?? '';

/** Safari, or any browser on an iPhone or an iPad. */
export const isWebKit = !!navigator.vendor?.startsWith('Apple');

/** Started from an icon on an iPhone's or an iPad's home screen. Its `display-mode` cannot be relied on. */
export const isHomeScreenApp = (navigator as { standalone?: boolean }).standalone === true;

/** An app's built-in browser may drop a download without a word, and has a storage of its own. */
export const inAppBrowser = /KAKAOTALK|NAVER\(inapp|Instagram|FBAN|FB_IAB|\bLine\/|; wv\)/i.test(agent);

/** As 18.3 for iOS 18.3.1. An iPad calls itself a Mac, and gives only Safari's version, if any. */
export const iosVersion = Number(/(?: OS |Version\/)(\d+)[._](\d+)/.exec(agent)?.slice(1).join('.') ?? 0);

/** The address that takes `link` from this app to the usual browser, if the app has one. */
export function wayOutside(link: string): string | undefined {
  if (/KAKAOTALK/i.test(agent)) return `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
  if (!/\bLine\//.test(agent)) return undefined;
  const address = new URL(link);
  address.searchParams.set('openExternalBrowser', '1');
  return address.href;
}
