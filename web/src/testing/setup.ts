// The words ask the browser for its language, and Node 20 has no `navigator`.
Object.defineProperty(globalThis, 'navigator', { value: { language: 'en' }, configurable: true });
Object.assign(globalThis, { location: new URL('http://hanpan.test/') });
