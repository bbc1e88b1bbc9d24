import { expect, test, vi } from 'vitest';

const IPHONE = (version: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148`;
const IPAD = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/124.0 Mobile Safari/537.36';

function on(userAgent: string, more = {}) {
  vi.resetModules();
  vi.stubGlobal('navigator', { userAgent, ...more });
}

test.each([
  [`${ANDROID} KAKAOTALK/10.8.3`, true],
  [`${IPHONE('17_5')} NAVER(inapp; search; 2000; 12.5.1)`, true],
  [`${IPHONE('17_5')} Instagram 340.0.0`, true],
  [`${IPHONE('17_5')} [FBAN/FBIOS;FBAV/470.0]`, true],
  [`${IPHONE('17_5')} Safari Line/14.9.0`, true],
  [ANDROID.replace('K)', 'K; wv)'), true],
  [`${IPHONE('17_5')} Safari/604.1`, false],
  [`${ANDROID} SamsungBrowser/25.0`, false],
])('%s is an app’s browser: %s', async (agent, isApp) => {
  on(agent);
  expect((await import('./device')).inAppBrowser).toBe(isApp);
});

test('LINE is asked to open a link outside, with its route', async () => {
  on(`${ANDROID} Line/14.9.0`);
  const way = (await import('./device')).wayOutside('https://example.com/games/#/t/1?ticket=2');
  expect(way).toBe('https://example.com/games/?openExternalBrowser=1#/t/1?ticket=2');
});

test.each([
  [IPHONE('16_4'), true, false],
  [IPHONE('18_3_1'), true, false],
  [IPHONE('18_4'), true, true],
  [IPHONE('18_3_1'), false, true],
  [`${IPAD} Version/18.3 Safari/605.1.15`, true, false],
  [`${IPAD} Version/26.0 Safari/605.1.15`, true, true],
  [IPAD, true, false],
])('%s, on the home screen: %s, keeps the screen on: %s', async (agent, standalone, staysAwake) => {
  on(agent, { standalone, wakeLock: {} });
  expect((await import('./table/stay-awake')).canStayAwake).toBe(staysAwake);
});
