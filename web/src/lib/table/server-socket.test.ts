import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerSocket } from './server-socket.svelte';

const wire = vi.hoisted(() => ({
  readyState: 1,
  send: vi.fn(),
  reconnect: vi.fn(),
  close: vi.fn(),
  onmessage: (event: { data: string }) => void event,
}));
vi.mock('partysocket', () => ({
  WebSocket: function () {
    return wire;
  },
}));
vi.mock('../identity', () => ({ token: () => 'token' }));
vi.mock('./socket', () => ({ reader: () => () => {} }));

let socket: ServerSocket;

function hearThenWait(seconds: number): void {
  wire.onmessage({ data: '{}' });
  vi.advanceTimersByTime(1000 * seconds);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal('WebSocket', { OPEN: 1 });
  vi.stubGlobal('location', new URL('http://hanpan/'));
  for (const name of ['window', 'document']) vi.stubGlobal(name, new EventTarget());
  socket = new ServerSocket('table', { open: () => {} } as never);
});

afterEach(() => {
  socket.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a page that keeps hearing from its table sends no ping', () => {
  for (let move = 0; move < 10; move++) hearThenWait(14);
  expect(wire.send).not.toHaveBeenCalled();
});

test('a quiet table is pinged after each answer, and a missing answer reconnects', () => {
  hearThenWait(15);
  hearThenWait(15);
  expect(wire.send.mock.calls).toEqual([['{"type":"ping"}'], ['{"type":"ping"}']]);
  expect(wire.reconnect).not.toHaveBeenCalled();
  vi.advanceTimersByTime(8000);
  expect(wire.reconnect).toHaveBeenCalledOnce();
});

test('a socket that opens and then hears nothing reconnects', () => {
  (wire as unknown as { onopen(): void }).onopen();
  vi.advanceTimersByTime(8000);
  expect(wire.reconnect).toHaveBeenCalledOnce();
});
