import type { Component } from 'svelte';
import { loadWords } from '../words.svelte';
import type { Driver, TableProps } from './driver';

export type TableScreen = Component<TableProps<Driver>>;

const screens = import.meta.glob<TableScreen>('../../games/*/table/Table.svelte', { import: 'default' });

/** A game's table screen, with its words: `web/src/GAME/Table.svelte` and `GAME.ftl`. */
export async function loadTableScreen(game: string): Promise<TableScreen> {
  const [screen] = await Promise.all([
    screens[`../../games/${game}/table/Table.svelte`](),
    loadWords('rules', 'table', game),
  ]);
  return screen;
}
