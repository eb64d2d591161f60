import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSnippets, Snippets } from './snippets.js';

test('finds each block with its heading, language and file', () => {
  const markdown = [
    '# One\n```sh\n# no heading\n```',
    '## Two\n- A step\n  ```js\n  // src/main.js\n  go();\n  ```',
  ].join('\n');
  assert.deepEqual(parseSnippets(markdown), [
    { heading: 'One', language: 'sh', code: '# no heading\n', file: undefined },
    { heading: 'Two', language: 'js', code: '// src/main.js\ngo();\n', file: 'src/main.js' },
  ]);
});

test('tells which blocks no test asked for, and refuses one that is missing', () => {
  const page = new Snippets('docs/styling.md');
  const name = 'css under "States"';
  assert.ok(page.untested().includes(name));
  assert.match(page.code('States', 'css'), /^mine-sweeper/);
  assert.ok(!page.untested().includes(name));
  assert.throws(() => page.code('States', 'cobol'), /no such cobol/);
});
