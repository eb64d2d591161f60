import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const LOCALES = resolve('dist/esm/i18n/locales');
const EXPANDER = '\0expand-locale';
const PRINTABLE = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));

const messagesOf = async (file) => (await import(pathToFileURL(file))).default;

/** The characters beyond ASCII in a text, the commonest first. */
function wideCharacters(text) {
  const counts = new Map();
  for (const each of text.match(/[^ -~]/g) ?? []) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts.keys()]
    .filter((each) => counts.get(each) > 3)
    .sort((a, b) => counts.get(b) - counts.get(a));
}

/**
 * For the single file, which holds every language. The messages' names are written once for all.
 * In each language, ASCII characters that it does not use stand in for its commonest others, which
 * would each take a six-byte escape.
 */
export function compactLocales() {
  const keys = async () => Object.keys(await messagesOf(`${LOCALES}/de.js`));
  return {
    name: 'compact-locales',
    resolveId: (source) => (source === EXPANDER ? source : null),
    async load(id) {
      if (id === EXPANDER) {
        return `export default (text, standIns, characters) => {
          const texts = text.replace(/./g, (each) => characters[standIns.indexOf(each)] ?? each).split('|');
          return Object.fromEntries(${JSON.stringify((await keys()).join())}.split(',').map(
            (key, at) => [key, texts[at].startsWith('{"') ? JSON.parse(texts[at]) : texts[at]],
          ));
        };`;
      }
      if (dirname(id) !== LOCALES) return null;
      const messages = await messagesOf(id);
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
