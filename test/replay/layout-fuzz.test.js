import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatLayout, parseLayout } from '../../src/engine/layout-text.ts';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { fixedRecord, playedRecords } from './games.js';

const CLEAR_ERROR = /^SyntaxError: Layout( row \d+, column \d+)?: .+\.$/su;

test('a cut or altered layout is a board that a code can hold, or a clear error', () => {
  const layouts = playedRecords
    .filter(({ layout }) => layout)
    .map(({ layout }) => formatLayout(layout));
  const noise = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'*.osxS019/\r\n\t ,;"<💣１'), maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const removals = fc.constantFrom(0, 1, 1, 2, Infinity);
  const outcomes = new Set();
  fc.assert(
    fc.property(layouts, fc.nat(), removals, noise, (layout, place, removed, added) => {
      const text = [...layout].toSpliced(place % layout.length, removed, added).join('');
      let record;
      try {
        record = fixedRecord(text);
      } catch (error) {
        assert.match(String(error), CLEAR_ERROR);
        outcomes.add('error');
        return;
      }
      assert.deepEqual(decode(encode(record)), record);
      outcomes.add('board');
    }),
    { seed: 4, numRuns: 1000 },
  );
  assert.equal(outcomes.size, 2);
});

test('an oversized layout is an error with a place', () => {
  for (const text of ['.'.repeat(2_000_000), './'.repeat(1_000_000), `./${'.'.repeat(1e6)}`]) {
    assert.throws(() => parseLayout(text), CLEAR_ERROR);
  }
});
