import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { TAGS } from '../../src/replay/fields.ts';
import { drawnRecord, fixedRecord } from './games.js';

const fixtures = JSON.parse(readFileSync(new URL('../fixtures/codes/v3.json', import.meta.url)));
const saved = decode(fixtures.find(({ name }) => name.includes('saved guess')).code);

const assertRefused = (record, reason) => assert.throws(() => decode(encode(record)), { reason });

/** A graded game as a later release would write it, were its grade a field with this tag. */
function codeWithTag(tag) {
  const { logic } = TAGS;
  TAGS.logic = tag;
  const code = encode(drawnRecord({ noGuess: true, logic: 'hard' }));
  TAGS.logic = logic;
  return code;
}

test('an unknown field is skipped if its tag is even, and else says that the code is newer', () => {
  assert.deepEqual(decode(codeWithTag(8)), drawnRecord({ noGuess: true }));
  assert.throws(() => decode(codeWithTag(9)), { reason: 'newer' });
});

test('mines that move must keep their total and every open number', () => {
  const withRedrawn = (redrawn) => ({
    ...saved,
    moves: saved.moves.with(1, { ...saved.moves[1], redrawn }),
  });
  // One mine fewer; the mine beside the open 1 moved away; onto the open cell; off the board.
  for (const redrawn of [[5], [5, 10], [0, 5], [5, 16]])
    assertRefused(withRedrawn(redrawn), 'damaged');
});

test('rules are refused on boards that cannot have them', () => {
  const { guessing, ...byLuck } = saved.setup;
  assertRefused({ ...saved, setup: byLuck }, 'damaged');
  assertRefused(fixedRecord('*..', { guessing }), 'damaged');
  assertRefused(drawnRecord({ logic: 'easy' }), 'damaged');
});
