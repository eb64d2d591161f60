/*
 * Turns each lazy chunk into a "part": a function that is handed what it uses of the core, and
 * returns its exports. So a part never names the core's file, which a page may have loaded under
 * any address, and none of its code runs until it is called.
 */
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { parseAst } from 'rollup/parseAst';

/** Stands for the hash of the whole build, until all of it has been written. */
const STAMP = 'STAMP_OF_THE_BUILD';

const nameOf = (file) => basename(file, '.js');

/** Separates a chunk's `import` and `export` statements from its code. */
function takeApart(code) {
  const imports = [];
  const exports = new Map();
  let body = '';
  let from = 0;
  for (const { type, start, end, source, specifiers, declaration } of parseAst(code).body) {
    if (!/^(Import|Export)/.test(type)) continue;
    if (type === 'ImportDeclaration') {
      const names = specifiers.map(({ imported, local }) => [imported.name, local.name]);
      imports.push({ part: nameOf(source.value), names });
    } else if (source || declaration) throw new Error(`A part cannot ${code.slice(start, end)}`);
    else for (const { exported, local } of specifiers) exports.set(exported.name, local.name);
    body += code.slice(from, start);
    from = end;
  }
  return { imports, exports, body: body + code.slice(from) };
}

const pairs = (entries) => [...entries].map(([key, value]) => `${key}: ${value}`).join(', ');

/**
 * Splits the chunks into the core's code and the parts' functions. `__shared` lists what the parts
 * use of the core by position, after `__load`, which takes the place of `import()`.
 */
function link(bundle) {
  const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry);
  const split = (chunk) =>
    takeApart(chunk.code.replaceAll(/__load\(['"]\.\/(.+?)\.js['"]\)/g, "__load('$1')"));
  const core = split(entry);
  const shared = [...core.exports.keys()];

  const parts = chunks
    .filter((chunk) => chunk !== entry)
    .map((chunk) => {
      const { imports, exports, body } = split(chunk);
      const isCore = ({ part }) => part === nameOf(entry.fileName);
      const ofCore = imports
        .filter(isCore)
        .flatMap(({ names }) => names.map(([name, local]) => [shared.indexOf(name) + 1, local]));
      const needs = imports.filter((each) => !isCore(each));
      const code = `({ ${pairs([[0, '__load'], ...ofCore])} }) => {
        ${needs.map(({ part, names }) => `const { ${pairs(names)} } = __run('${part}');`).join('')}
        ${body}
        return { ${pairs(exports)} };
      }`;
      return { name: nameOf(chunk.fileName), needs, code };
    });

  for (const { fileName } of chunks) delete bundle[fileName];
  const code = `${core.body}
    const __shared = () => [__load, ${[...core.exports.values()]}];`;
  return { fileName: entry.fileName, code, exports: core.exports, parts };
}

const renderDynamicImport = () => ({ left: '__load(', right: ')' });

/** Firefox remembers a failed address and never asks for it again, so a retry has a fresh query. */
const FETCHING_LOADER = `
  let __retries = 0;
  const __parts = {};
  const __load = (name) => {
    const address = \`./\${name}-${STAMP}.js\`;
    return import(address)
      .catch(() => import(\`\${address}?retry=\${++__retries}\`))
      .then((file) => (__parts[name] ??= file.default(__shared())));
  };`;

/**
 * An output plugin for a module that is the core itself, and fetches each part from beside it. It
 * exports only `publicNames`. The parts' file names end in a hash of the whole build, so a core
 * never gets a part of another build. `files.json` lists them all, for a service worker.
 */
export function partsAsFiles({ publicNames, minify, banner = '', partBanners = {} }) {
  return {
    name: 'parts-as-files',
    renderDynamicImport,
    async generateBundle(_, bundle) {
      const { fileName, code, exports, parts } = link(bundle);
      const needy = parts.find(({ needs }) => needs.length);
      if (needy) this.error(`The part ${needy.name} imports ${needy.needs[0].part}.`);

      const names = publicNames.map((name) => `${exports.get(name)} as ${name}`);
      const core = await minify(`${FETCHING_LOADER}${code} export { ${names} };`);
      const files = [[fileName, banner + core]];
      for (const { name, code } of parts) {
        const part = await minify(`export default ${code};`);
        files.push([`${name}-${STAMP}.js`, (partBanners[name] ?? '') + part]);
      }

      const stamp = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
      files.push(['files.json', `${JSON.stringify(files.map(([name]) => name))}\n`]);
      for (const file of files) {
        const [fileName, source] = file.map((text) => text.replaceAll(STAMP, stamp));
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}

/** An output plugin for one classic script that holds every part, and runs each on its first use. */
export function partsInOneScript({ minify, banner = '' }) {
  return {
    name: 'parts-in-one-script',
    renderDynamicImport,
    async generateBundle(_, bundle) {
      const { fileName, code, parts } = link(bundle);
      // The parts stand outside the core's scope, whose names could hide the globals that they use.
      const script = await minify(`(() => {
        'use strict';
        const __functions = { ${pairs(parts.map(({ name, code }) => [`'${name}'`, code]))} };
        const __parts = {};
        const __run = (name) => (__parts[name] ??= __functions[name](__sharedOfCore()));
        const __load = (name) => Promise.resolve(name).then(__run);
        const __sharedOfCore = (() => { ${code} return __shared; })();
      })();`);
      this.emitFile({ type: 'asset', fileName, source: banner + script });
    },
  };
}
