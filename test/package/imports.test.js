import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';

test('lint refuses a circle of types, and any import of element/ from another folder', (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [file, text] of Object.entries({
    'src/engine/a.ts': `import type { B } from './b.js'; export type A = B[];`,
    'src/engine/b.ts': `import type { A } from './a.js'; export type B = { a: A };`,
    'src/element/c.ts': 'export const c = 1;',
    'src/new-folder/d.ts': `export const d = () => import('../element/c.js');`,
  })) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const command = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const options = ['src', '--config', resolve('.dependency-cruiser.mjs')];
  const { status, stdout } = spawnSync(process.execPath, [command, ...options], {
    cwd,
    encoding: 'utf8',
  });
  assert.notEqual(status, 0);
  assert.match(stdout, /no-circle: src\/engine\/a\.ts/);
  assert.match(stdout, /element-is-the-top: src\/new-folder\/d\.ts/);
});
