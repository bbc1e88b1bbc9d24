// Fails if a game's name is spelled outside its own folder. What depends on the game belongs in its spec.
import { readdirSync, readFileSync } from 'node:fs';

/** The registry, generated files, tests and samples. */
const MAY_NAME_GAMES = /^games\/index\.ts$|^lib\/wire\.ts$|\.test\.ts$|\/samples\//;

const games = Object.keys(JSON.parse(readFileSync('src/games/specs.json', 'utf8')));
const sources = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(svelte|ts|js|css)$/.test(path) && !MAY_NAME_GAMES.test(path));

for (const path of sources) {
  const others = games.filter((game) => !path.startsWith(`games/${game}/`));
  for (const [index, line] of readFileSync(`src/${path}`, 'utf8').split('\n').entries()) {
    const game = others.find((name) => line.toLowerCase().includes(name));
    if (!game) continue;
    console.error(`src/${path}:${index + 1} names ${game} outside src/games/${game}/`);
    process.exitCode = 1;
  }
}
