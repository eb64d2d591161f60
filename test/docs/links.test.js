import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const PAGES = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

const proseOf = (page) => readFileSync(page, 'utf8').replaceAll(/^```[^]*?^```/gm, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

for (const page of ['README.md', 'CHANGELOG.md', ...PAGES]) {
  test(`every link within the project from ${page} leads somewhere`, () => {
    const broken = [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      },
    );
    assert.deepEqual(
      broken.map(([link]) => link),
      [],
    );
  });
}

test('the README leads to every page of the manual', () => {
  assert.deepEqual(
    PAGES.filter((page) => !proseOf('README.md').includes(`(${page})`)),
    [],
  );
});

test('every npm script that a page names exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = ['README.md', ...PAGES].flatMap((page) => [
    ...readFileSync(page, 'utf8').matchAll(/npm run ([\w:-]+)/g),
  ]);
  assert.deepEqual(
    named.filter(([, name]) => !scripts[name]).map(([command]) => command),
    [],
  );
});
