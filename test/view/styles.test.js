/* The docs promise Chrome 125 and Safari 17.5, which no test can run. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const sources = readdirSync('src', { recursive: true })
  .filter((name) => /\.(ts|css)$/.test(name))
  .map((name) => [name, readFileSync(`src/${name}`, 'utf8')]);
const filesWith = (pattern) =>
  sources.filter(([, text]) => pattern.test(text)).map(([name]) => name);

test('no style leans on what came later than those', () => {
  assert.deepEqual(filesWith(/: safe (center|start|end)|font-size-adjust|anchor-name|@scope/), []);
});

test('only the board sets a scrollbar’s width, and it has a second way for Safari', () => {
  assert.deepEqual(filesWith(/^ +scrollbar-width/m), ['view/styles/field.ts']);
  assert.equal(
    filesWith(/@supports not \(scrollbar-width.*\s+\.viewport::-webkit-scrollbar/).length,
    1,
  );
});
