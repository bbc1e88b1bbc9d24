import type { Component } from 'svelte';

/** A feature lists its pages as the default export of its `routes.ts`. */
export interface Route {
  /** As in `/learn/:game`. Each `:name` becomes a prop of the page; `:game` matches only a known game. */
  path: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each page declares its own props
  page: () => Promise<{ default: Component<any> }>;
  /** Loads what else the page needs before it shows, such as a game's lazy parts. */
  prepare?: (params: Record<string, string>) => Promise<unknown>;
  /** The catalogues that the page reads besides `ui`, as in `['rules', 'learn']`. */
  words?: string[];
  /** Leaves the page out of the exported static site. */
  needsServer?: boolean;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function match(pattern: string, path: string, games: string[]): Record<string, string> | undefined {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean).map(decode);
  if (wanted.length !== given.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    if (part === ':game' && !games.includes(given[index])) return undefined;
    if (part.startsWith(':')) params[part.slice(1)] = given[index];
    else if (part !== given[index]) return undefined;
  }
  return params;
}

/** The route for a path. Of several, the one with the fewest parameters wins. */
export function findRoute(routes: Route[], path: string, games: string[]) {
  const matches = routes.flatMap((route) => {
    const params = match(route.path, path, games);
    return params ? [{ route, params }] : [];
  });
  return matches.sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length).at(0);
}
