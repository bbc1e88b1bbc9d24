import type { Plugin } from 'vite';

export function engine(): Plugin & { api: { parts(): Promise<{ path: string }[]> } };
