import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { englishFiles } from './english-files.js';

const LOCALES = resolve('dist/esm/i18n/locales');
const EXPANDER = '\0expand-locale';
const PRINTABLE = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));

/** The names of a module's exports, each with its messages. */
const exportsOf = async (file) => Object.entries(await import(pathToFileURL(file)));
const spreadOf = async (file, at) =>
  (await exportsOf(file)).map(([name]) => `...part${at}.${name}`);

async function keys() {
  const parts = await Promise.all(englishFiles('dist/esm', 'js').map(exportsOf));
  return parts.flat().flatMap(([, messages]) => Object.keys(messages));
}

/** The characters beyond ASCII in a text, the commonest first. */
function wideCharacters(text) {
  const counts = new Map();
  for (const each of text.match(/[^ -~]/g) ?? []) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts.keys()]
    .filter((each) => counts.get(each) > 3)
    .sort((a, b) => counts.get(b) - counts.get(a));
}

/**
 * For the single file, which holds every language. The messages' names are taken from English.
 * In each language, ASCII characters that it does not use stand in for its commonest others, which
 * would each take a six-byte escape.
 */
export function compactLocales() {
  return {
    name: 'compact-locales',
    resolveId: (source) => (source === EXPANDER ? source : null),
    async load(id) {
      if (id === EXPANDER) {
        const files = englishFiles('dist/esm', 'js');
        return `${files.map((file, at) => `import * as part${at} from ${JSON.stringify(file)};`).join('')}
          export default (text, standIns, characters) => {
            const texts = text.replace(/./g, (each) => characters[standIns.indexOf(each)] ?? each).split('|');
            const keys = Object.keys({ ${(await Promise.all(files.map(spreadOf))).join()} });
            return Object.fromEntries(
              texts.map((text, at) => [keys[at], text.startsWith('{"') ? JSON.parse(text) : text]),
            );
          };`;
      }
      if (dirname(id) !== LOCALES) return null;
      const [[, messages]] = await exportsOf(id);
      const texts = (await keys()).map((key) =>
        messages[key].other ? JSON.stringify(messages[key]) : messages[key],
      );
      if (texts.some((each) => each.includes('|'))) this.error(`A message in ${id} holds a "|".`);

      const text = texts.join('|');
      const standIns = PRINTABLE.filter((each) => !text.includes(each) && !'\\\'"`'.includes(each));
      const characters = wideCharacters(text).slice(0, standIns.length);
      const compact = text.replace(/./g, (each) => standIns[characters.indexOf(each)] ?? each);
      const parts = [compact, standIns.slice(0, characters.length).join(''), characters.join('')];
      return `import expand from ${JSON.stringify(EXPANDER)};
        export default expand(${parts.map((each) => JSON.stringify(each))});`;
    },
  };
}
