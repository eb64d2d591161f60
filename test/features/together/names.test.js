import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { shortNames } from '../../../src/features/together/names.ts';

test('short names keep what tells them apart', () => {
  assert.deepEqual(shortNames(['Anna', 'Alex', 'Anne', 'B'], 2), ['Aa', 'Al', 'Ae', 'B']);
  assert.deepEqual(shortNames(['Anna', 'Alex'], 2), ['An', 'Al']);
  assert.deepEqual(shortNames(['Maximilian K', 'Maximilian S', 'Bo'], 6), [
    'Maxi…K',
    'Maxi…S',
    'Bo',
  ]);
  assert.deepEqual(shortNames(['Sam', 'Sam'], 6), ['Sam 1', 'Sam 2']);
  assert.deepEqual(shortNames(['👨‍👩‍👧 family', '🇸🇪 Sven'], 2), ['👨‍👩‍👧', '🇸🇪']);
});

test('no two of a room are the same', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'ab c'), minLength: 1 })
    .map((text) => `a${text}`.trim());
  const isDistinct = (names, most) => new Set(shortNames(names, most)).size === names.length;
  fc.assert(fc.property(fc.array(name, { maxLength: 32 }), fc.constantFrom(2, 6, 18), isDistinct), {
    seed: 1,
  });
});
