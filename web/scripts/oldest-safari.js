// The part of the build that fails if its output uses what the oldest Safari that we promise lacks.
// Vite rewrites newer syntax by itself, but not regular expressions, built-in functions or most of CSS.
import { createRequire } from 'node:module';
import { parseAst } from 'vite';

const OLDEST = 16.0;

const ALLOWED = new Set([
  // Used only where the browser has them.
  ...['navigator.connection', 'navigator.vibrate', 'navigator.wakeLock', 'Error.captureStackTrace'],
  ...['Uint8Array.fromHex', '.toHex()'],
  // Written with `-webkit-` too.
  ...['line-clamp', 'text-size-adjust', 'user-select'],
  // A page is whole without them.
  ...['page', 'resize', 'size', 'text-wrap'],
]);
/** The engine needs Safari 16.4, and `lib/engine/support.ts` tells an older one so. */
const ENGINE = /^assets\/(engine\/|worker-)/;

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isTooNew(feature) {
  const support = [feature?.__compat?.support.safari_ios ?? []].flat();
  const has = (it) =>
    !it.prefix && !it.flags && parseFloat(String(it.version_added).replace('≤', '')) <= OLDEST;
  return support.length > 0 && !support.some(has);
}

const OWNERS = {
  ...api,
  ...javascript.builtins,
  navigator: api.Navigator,
  document: api.Document,
  crypto: api.Crypto,
};

/** A method is known only by its name, so it counts if nothing in that Safari has a member of the name. */
const members = Object.values({ ...api, ...javascript.builtins }).flatMap(Object.entries);
const oldNames = new Set(members.filter(([, member]) => !isTooNew(member)).map(([name]) => name));
const ofCommonObjects = [
  ...['Array', 'String', 'Set', 'Map', 'Promise', 'Uint8Array'].map((name) => javascript.builtins[name]),
  ...['Element', 'HTMLElement', 'HTMLDialogElement', 'Blob', 'Response'].map((name) => api[name]),
];
const NEW_METHODS = new Set(ofCommonObjects.flatMap(Object.keys).filter((name) => !oldNames.has(name)));

function nodesIn(node, found = []) {
  if (node.type) found.push(node);
  for (const child of Object.values(node)) if (child && typeof child === 'object') nodesIn(child, found);
  return found;
}

function tooNewIn({ type, regex, value, callee, object, property }) {
  // A pattern that Vite cannot rewrite becomes a string for `new RegExp`.
  const pattern = regex?.pattern ?? (type === 'TemplateElement' ? value.raw : value);
  if (typeof pattern === 'string' && /\(\?<[=!]/.test(pattern)) return 'a lookbehind';
  if (type === 'MemberExpression' && Object.hasOwn(OWNERS, object.name ?? '')) {
    const owner = OWNERS[object.name];
    if (isTooNew(owner[`${property.name}_static`] ?? owner[property.name]))
      return `${object.name}.${property.name}`;
  }
  if (callee?.name && isTooNew(OWNERS[callee.name] ?? api.Window[callee.name])) return callee.name;
  if (NEW_METHODS.has(callee?.property?.name) && !Object.hasOwn(OWNERS, callee.object.name ?? ''))
    return `.${callee.property.name}()`;
}

export function tooNewInScript(code) {
  return nodesIn(parseAst(code)).flatMap((node) => tooNewIn(node) ?? []);
}

export function tooNewInStyles(code) {
  const functions = { ...css.types, ...css.types.color, ...css.types.gradient };
  const kinds = [
    [/[{;]([a-z][a-z-]*):/g, css.properties],
    [/([a-z][a-z-]*)\(/g, functions],
    [/@([a-z-]+)/g, css['at-rules']],
    [/:([a-z-]+)(?=[^;{}]*\{)/g, css.selectors],
  ];
  return kinds.flatMap(([pattern, known]) =>
    [...code.matchAll(pattern)].map(([, name]) => name).filter((name) => isTooNew(known[name])),
  );
}

export function oldestSafari() {
  return {
    name: 'hanpan-oldest-safari',
    apply: 'build',
    writeBundle(_, bundle) {
      const faults = Object.values(bundle).flatMap(({ fileName, code, source }) => {
        const check = { js: tooNewInScript, css: tooNewInStyles }[fileName.split('.').at(-1)];
        const used = check && !ENGINE.test(fileName) ? check(code ?? String(source)) : [];
        return [...new Set(used)]
          .filter((name) => !ALLOWED.has(name))
          .map((name) => `${name} in ${fileName}`);
      });
      if (faults.length)
        this.error(
          `Safari ${OLDEST} lacks these. Do without, or guard each and add it to ALLOWED:\n${faults.join('\n')}`,
        );
    },
  };
}
