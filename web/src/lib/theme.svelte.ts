import { MediaQuery } from 'svelte/reactivity';
import { setting } from './setting.svelte';

const chosen = setting<'light' | 'dark' | null>('theme', null);
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export function isDark(): boolean {
  return chosen.value ? chosen.value === 'dark' : systemIsDark.current;
}

export function toggleTheme(): void {
  chosen.value = isDark() ? 'light' : 'dark';
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
}
