import { resolve } from 'node:path';

/** Gzip looks back only 32 kB, and codes one kind of text best, so like is put beside like. */
const GROUPS = [
  /locales.(zh|ja)/,
  /locales.(ru|ar)/,
  /locales.(es|fr|de)/,
  /i18n.en./,
  /styles./,
  /^.view/,
  /^.input/,
  /^.engine.(?!index|game)/,
  /^.session/,
  /^.storage/,
  /^.replay.(?!index|verify)/,
  /^.panels/,
  /features./,
];

/** Has the entry import these modules first, which decides their order in the bundle. */
export function groupModules(entry, listModules) {
  return {
    name: 'group-modules',
    transform(code, id) {
      if (id !== resolve(entry)) return null;
      const modules = [...listModules()];
      const ordered = GROUPS.flatMap((group) =>
        modules.filter((file) => group.test(file.split('esm').pop())),
      );
      return ordered.map((file) => `import ${JSON.stringify(file)};`).join('') + code;
    },
  };
}
