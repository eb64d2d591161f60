import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatLayout } from '../../src/engine/layout-text.ts';
import { decode } from '../../src/replay/decode.ts';
import { VERSION } from '../../src/replay/format.ts';
import { verify } from '../../src/replay/verify.ts';

// People keep codes for ever. A new format adds a file here, and no file is ever edited.
for (let version = 1; version <= VERSION; version++) {
  const file = new URL(`../fixtures/codes/v${version}.json`, import.meta.url);
  for (const { name, code, status, ...expected } of JSON.parse(readFileSync(file, 'utf8'))) {
    test(`format ${version} still opens: ${name}`, () => {
      const record = decode(code);
      const layout = record.layout && formatLayout(record.layout);
      const moves = record.moves.map(({ time, action, index, toQuestion, redrawn }) =>
        [time, action, index, toQuestion ? '?' : [], redrawn ? ['moves', ...redrawn] : []]
          .flat()
          .join(' '),
      );
      assert.deepEqual({ ...record, layout, moves }, expected);
      assert.equal(verify(code).status, status);
      assert.equal(verify(code, expected.setup).ranked, expected.ranked);
    });
  }
}
