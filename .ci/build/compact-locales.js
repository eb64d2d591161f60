import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const LOCALES = resolve('dist/esm/i18n/locales');
const WITH_KEYS = '\0with-keys';

const messagesOf = async (file) => (await import(pathToFileURL(file))).default;

/** For the single file, which holds every language: the messages' names are written only once. */
export function shareMessageKeys() {
  const keys = async () => Object.keys(await messagesOf(`${LOCALES}/de.js`));
  return {
    name: 'share-message-keys',
    resolveId: (source) => (source === WITH_KEYS ? source : null),
    async load(id) {
      if (id === WITH_KEYS) {
        return `const keys = ${JSON.stringify((await keys()).join())}.split(',');
          export default (texts) => Object.fromEntries(texts.map((text, at) => [keys[at], text]));`;
      }
      if (dirname(id) !== LOCALES) return null;
      const messages = await messagesOf(id);
      const texts = (await keys()).map((key) => messages[key]);
      return `import withKeys from ${JSON.stringify(WITH_KEYS)};
        export default withKeys(${JSON.stringify(texts)});`;
    },
  };
}
