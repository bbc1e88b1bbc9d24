// Gives the pages their words. An area, such as `pad`, is every `pad.ftl` in `locales/` and in the games'
// folders. It is one download with both languages, so that switching is instant and needs no network.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODULE = 'virtual:words';
const PACKAGE = fileURLToPath(new URL('../../src/hanpan', import.meta.url));

function catalogues() {
  return readdirSync(PACKAGE, { recursive: true })
    .sort()
    .flatMap((path) => {
      const [, lang, area] = path.match(/locales[\\/](\w+)[\\/](\w+)\.ftl$/) ?? [];
      return area ? { path: join(PACKAGE, path), lang, area } : [];
    });
}

export function words() {
  return {
    name: 'hanpan-words',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return;
      const wanted = id.split('/')[1];
      if (!wanted) {
        const areas = [...new Set(catalogues().map(({ area }) => area))].filter((area) => area !== 'ui');
        return `export default {${areas.map((area) => `${area}: () => import('${MODULE}/${area}')`)}}`;
      }
      const texts = {};
      for (const { path, lang } of catalogues().filter(({ area }) => area === wanted)) {
        this.addWatchFile(path);
        texts[lang] = (texts[lang] ?? '') + readFileSync(path, 'utf8').replace(/^#.*\n/gm, '');
      }
      return `export default ${JSON.stringify(texts)}`;
    },
  };
}
