import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const BELOW_PANELS = ['engine', 'solver', 'replay', 'session', 'storage', 'input', 'i18n', 'view'];

/** What each folder of `src/` may import, besides itself. */
const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  replay: ['engine'],
  session: ['engine', 'replay'],
  storage: ['engine'],
  input: ['engine'],
  i18n: [],
  view: ['engine', 'i18n', 'lit'],
  panels: [...BELOW_PANELS, 'lit'],
  worker: ['solver'],
  element: [...BELOW_PANELS, 'panels', 'worker', 'lit'],
};

/** Unlike `no-restricted-imports`, a selector also sees `import()`. */
function importRule([folder, allowed]) {
  const banned = [...Object.keys(MAY_IMPORT), 'index', 'jsx'].filter(
    (name) => name !== folder && !allowed.includes(name),
  );
  const bannedFolder = `^(\\.\\.\\x2f)+(${banned.join('|')})\\b`;
  const bannedPackage = allowed.includes('lit') ? '^(?!\\.|lit($|\\x2f))' : '^(?!\\.)';
  const selector = `:matches(${[
    'ImportDeclaration',
    'ImportExpression',
    'TSImportType',
    'ExportAllDeclaration',
    'ExportNamedDeclaration',
  ].join()}) > Literal.source[value=/${bannedFolder}|${bannedPackage}/]`;
  const message = `src/${folder} may import ${allowed.join(', ') || 'nothing'} outside itself.`;
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'site']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  Object.entries(MAY_IMPORT).map(importRule),
  {
    // Node scripts hand functions to pages, so one file may need both sets.
    files: ['**/*.{js,jsx,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
);
