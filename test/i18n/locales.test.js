import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import ts from 'typescript';
import { englishFiles } from '../../scripts/build/english-files.js';
import { Language } from '../../src/i18n/language.ts';
import { BUILT_IN_LOCALES } from '../../src/i18n/locales.ts';
import { PROJECT_ROOT } from '../support/server.js';

const FOLDER = join(PROJECT_ROOT, 'src/i18n');

const englishParts = [];
for (const file of englishFiles(join(PROJECT_ROOT, 'src'), 'ts')) {
  englishParts.push(...Object.values(await import(file)));
}
const english = Object.assign({}, ...englishParts);

const locales = {};
for (const [tag, load] of BUILT_IN_LOCALES) locales[tag] = (await load()).default;

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('every file of a language is listed', () => {
  const files = Object.keys(locales).map((tag) => `${tag}.ts`);
  assert.deepEqual(files.sort(), readdirSync(join(FOLDER, 'locales')).sort());
});

test('no two parts share a key, as a language has one text for each', () => {
  assert.deepEqual(englishParts.flatMap(Object.keys), Object.keys(english));
});

for (const [tag, messages] of Object.entries(locales)) {
  describe(tag, () => {
    test('has the keys of English, in the order of the other languages', () => {
      assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
      assert.deepEqual(Object.keys(messages), Object.keys(locales.zh));
    });

    test('has the placeholders of English', () => {
      for (const [key, message] of Object.entries(messages)) {
        for (const [category, text] of Object.entries(formsOf(message))) {
          // A dual form is itself the count.
          const found = placeholders(category === 'two' ? `{count}${text}` : text);
          assert.deepEqual(found, placeholders(formsOf(english[key]).other), `${key}.${category}`);
        }
      }
    });

    test('has plural forms only for a count, and only in its own categories', () => {
      const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
      for (const [key, message] of Object.entries(messages)) {
        if (typeof message === 'string') continue;
        assert.match(message.other, /\{count\}/, key);
        for (const category of Object.keys(message)) {
          assert.ok(pluralCategories.includes(category), `${key}.${category}`);
        }
      }
    });
  });
}

test('counts agree with their nouns', () => {
  const endings = (tag, counts) => {
    const t = new Language({ tag, messages: locales[tag] }).translator(english);
    return counts.map((count) => t('clock', { count }).split(' ').pop()).join(' ');
  };
  assert.equal(endings('de', [0, 1, 2]), 'Sekunden Sekunde Sekunden');
  assert.equal(endings('es', [0, 1, 1e6]), 'segundos segundo segundos');
  assert.equal(endings('fr', [0, 1, 2]), 'seconde seconde secondes');
  assert.equal(endings('ru', [1, 2, 5, 11, 21]), 'секунда секунды секунд секунд секунда');
  assert.equal(endings('ar', [1, 2, 3, 11, 100]), 'ثانية ثانيتان ثوانٍ ثانية ثانية');
});

test('a missing message fails the type check, in every language', () => {
  const files = Object.keys(locales).map((tag) => join(FOLDER, 'locales', `${tag}.ts`));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2022.d.ts'] };
  const errorsAfter = (edit) => {
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => {
      const text = ts.sys.readFile(path);
      return files.includes(path) ? edit(text) : text;
    };
    const program = ts.createProgram(files, options, host);
    return files
      .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
  };

  assert.deepEqual(
    errorsAfter((text) => text),
    [],
  );
  const errors = errorsAfter((text) => text.replace(/^ {2}newGame: .*$/m, ''));
  assert.equal(errors.length, files.length);
  for (const error of errors) assert.match(error, /'newGame' is missing/);
});
