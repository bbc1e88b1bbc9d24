import { expect, test } from 'vitest';
import { isLoopback, readable, readAddress, wifiCode, wifiFault } from './codes';

test.each([
  ['Moon', 'password', false, 'WIFI:T:WPA;S:Moon;P:password;;'],
  ['Moon', null, false, 'WIFI:T:nopass;S:Moon;;'],
  [' 달빛 2층 ', 'password', true, 'WIFI:T:WPA;S: 달빛 2층 ;P:password;H:true;;'],
  ['a;b,c', 'd:e"f\\g$&', false, 'WIFI:T:WPA;S:a\\;b\\,c;P:d\\:e\\"f\\\\g$&;;'],
])('the Wi-Fi code of %j', (name, password, hidden, code) => {
  expect(wifiCode({ name, password, hidden })).toBe(code);
});

test.each([
  ['', '', 'cafe-wifi-no-name'],
  ['가'.repeat(11), '', 'cafe-wifi-long-name'],
  ['a'.repeat(32), 'p'.repeat(63), undefined],
  ['Moon', '', 'cafe-wifi-no-password'],
  ['Moon', null, undefined],
  ['Moon', 'p'.repeat(7), 'cafe-wifi-bad-password'],
  ['Moon', 'p'.repeat(64), 'cafe-wifi-bad-password'],
])('the fault of the network %j with %j', (name, password, fault) => {
  expect(wifiFault({ name, password, hidden: false })).toBe(fault);
});

test.each([
  [' Example.com/games/ ', 'https://example.com/games/'],
  ['ｅｘａｍｐｌｅ．ｃｏｍ', 'https://example.com/'],
  ['192.168.0.7:8000', 'http://192.168.0.7:8000/'],
  ['counter-pc:8000', 'http://counter-pc:8000/'],
  ['counter.local', 'http://counter.local/'],
  ['HTTP://example.com/#/learn/tichu', 'http://example.com/#/learn/tichu'],
  ['', undefined],
  ['our cafe', undefined],
  ['owner@example.com', undefined],
  ['file:///site/index.html', undefined],
])('the address %j', (typed, href) => {
  expect(readAddress(typed)?.href).toBe(href);
});

test('an address that only its own machine can open is known', () => {
  const typed = ['localhost:8000', '127.0.0.1', '[::1]:8000', '0.0.0.0:8000', '192.168.0.7'];
  expect(typed.map((each) => isLoopback(readAddress(each)!))).toEqual([true, true, true, true, false]);
});

test.each([
  ['https://cafe.test/%EB%B3%B4%EB%93%9C/', 'https://cafe.test/보드/'],
  ['https://cafe.test/our%20caf%C3%A9%2F', 'https://cafe.test/our%20café%2F'],
  ['https://cafe.test/%BA%B8/%C2%A0', 'https://cafe.test/%BA%B8/%C2%A0'],
])('%s is printed as %s, which leads to the same place', (link, printed) => {
  expect(readable(link)).toBe(printed);
  expect(readAddress(printed)?.href).toBe(link);
});
