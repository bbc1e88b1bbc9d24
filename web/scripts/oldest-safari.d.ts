import type { Plugin } from 'vite';

export function oldestSafari(): Plugin;
export function tooNewInScript(code: string): string[];
export function tooNewInStyles(code: string): string[];
