import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { NO_CELL } from '../../src/engine/grid.ts';
import { CodeError } from '../../src/replay/code-error.ts';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { ALPHABET, checksum, CHECKSUM_LENGTH } from '../../src/replay/format.ts';
import { MAX_SEED_LENGTH } from '../../src/engine/random.ts';
import { MAX_MOVES, MAX_TEXT_LENGTH } from '../../src/replay/limits.ts';
import { verify } from '../../src/replay/verify.ts';
import { drawnRecord, fixedRecord, playedRecords, recordAfter } from './games.js';

const blank = fixedRecord('.*./.../..*');
const record = recordAfter(blank, [
  ['reveal', 0],
  ['mark', 1, 500],
  ['chord', 0, 700],
]);
const code = encode(record);

const unsealed = (text) => text.slice(0, -CHECKSUM_LENGTH);
const sealed = (text) => text + checksum(text);
const move = (action, index, time = 0, toQuestion = false) => ({ action, index, time, toQuestion });

function assertRejected(text, reason, message = /./) {
  assert.throws(() => decode(text), { name: 'CodeError', reason, message });
}

test('a code is found in whatever was pasted around it', () => {
  const wrapped = (separator) => code.match(/.{1,7}/g).join(separator);
  for (const text of [
    `  ${code}\n`,
    `\ufeff"${code}"`,
    `“${code}”.`,
    ...['\r\n', ' ', '\u00a0', '\u200b', '\u00ad', '%20', '%0D%0A'].map(wrapped),
    `https://example.com/play#game=${code}`,
    `https://example.com/play#game=${wrapped('\n')}`,
    `<https://example.com/?a=1&game=${code}&b=2#top>`,
    `https://example.com/games/${code}/watch`,
    `https://example.com/?next=${encodeURIComponent(`/play#game=${code}`)}`,
    `https://example.com/items2-for-a-rainy-afternoon/#game=${code}`,
    `Beat this: ${code} if you can`,
  ]) {
    assert.deepEqual(decode(text), record, text);
  }
});

test('what is no code says so', () => {
  for (const text of [undefined, null, 7, {}, [code], '', 'hello', 'https://example.com/ms3-a']) {
    assertRejected(text, 'not-a-code');
  }
});

test('a code from a newer format says so', () => {
  assertRejected(code.replace('ms3', 'ms4'), 'newer', /format is 4/);
  assertRejected(`https://example.com/#game=${code.replace('ms3', 'ms10')}`, 'newer');
});

test('every cut and every changed character is noticed', () => {
  for (let at = 0; at < code.length; at++) {
    assert.throws(() => decode(code.slice(0, at)), CodeError);
    for (const other of ALPHABET.replace(code[at], '')) {
      assert.throws(() => decode(code.slice(0, at) + other + code.slice(at + 1)), CodeError);
    }
  }
  assertRejected(code.slice(0, -1), 'damaged', /missing or has changed/);
});

test('what is over a limit is refused before it is read', () => {
  assertRejected(code.padEnd(MAX_TEXT_LENGTH + 1), 'too-large', /characters/);
  assertRejected(encode(drawnRecord({ rows: 1001 })), 'too-large', /side/);
  assertRejected(encode(drawnRecord({ cols: 2 ** 39 })), 'too-large', /side/);
  assertRejected(encode(drawnRecord({ seed: 'x'.repeat(MAX_SEED_LENGTH + 1) })), 'too-large');
  assertRejected(encode({ ...record, elapsedMs: 2 ** 40 }), 'too-large', /40 bits/);
  assertRejected(sealed(`ms1-${'A'.repeat(100)}`), 'too-large', /40 bits/);
});

test('a count of moves is checked against the limit and the length of the code', () => {
  const claiming = (moves) => {
    const number = (value) => {
      const digits = (value + 16).toString(2);
      return digits.padStart(digits.length * 2 - 5, '0');
    };
    const header = `${[9, 9, 10, 0, 0].map(number).join('')}00000000`;
    const bits = header + [0, 0, 0, 0, moves, 0].map(number).join('');
    const characters = bits
      .match(/.{1,6}/g)
      .map((six) => ALPHABET[parseInt(six.padEnd(6, '0'), 2)]);
    return sealed(`ms1-${characters.join('')}`);
  };
  assert.deepEqual(decode(claiming(0)).moves, []);
  assertRejected(claiming(MAX_MOVES), 'damaged', /ends too early/);
  assertRejected(claiming(MAX_MOVES + 1), 'too-large', /moves/);
});

test('long text that nearly is a code is turned down', () => {
  for (const piece of ['ms1-', 'ms1', ' ', 'ms1-AAAAAAAAAAAAAAAA/']) {
    assert.throws(() => decode(piece.repeat(100_000)), CodeError);
  }
});

const withMoves = (...moves) => ({ ...blank, moves, elapsedMs: moves.at(-1).time });
const withLayout = (changes) => ({ ...blank, layout: { ...blank.layout, ...changes } });
const withSetup = (changes) => ({ ...blank, setup: { ...blank.setup, ...changes } });

for (const [message, impossible] of [
  [/no safe cell/, drawnRecord({ mines: 81 })],
  [/no safe cell/, drawnRecord({ rows: 0, mines: 0 })],
  [/does not have 1 mines/, withSetup({ mines: 1 })],
  [/does not have 3 mines/, withSetup({ mines: 3 })],
  [/no real date/, withSetup({ daily: '2027-02-30' })],
  [/no real date/, withSetup({ daily: '<b>' })],
  [/fixed board has no layout/, { ...blank, layout: null }],
  [/random board starts with open/, fixedRecord('o.*', { fixed: false })],
  [/names a cell twice/, withLayout({ open: [1] })],
  [/names a cell twice/, withLayout({ start: 1 })],
  [/names a cell off the board/, withLayout({ start: 9 })],
  [/no safe cell is left/, withLayout({ open: [0, 1, 2, 3, 4, 5, 6, 7], flags: [8] })],
  [/names a cell twice/, withLayout({ open: [2], flags: [2] })],
  [/random board starts with flags/, fixedRecord('f.*', { fixed: false })],
  [/start is off the board/, withSetup({ start: 9 })],
  [/start cannot be opened/, withSetup({ start: 1 })],
  [/move is off the board/, withMoves(move('reveal', 9))],
  [/changes nothing/, withMoves(move('reveal', 0), move('chord', 0))],
  [/changes nothing/, withMoves(move('mark', 0), move('reveal', 0))],
  [/does not follow a flag/, withMoves(move('mark', 0, 0, true))],
  [/after the end/, withMoves(move('reveal', 1), move('mark', NO_CELL))],
  [/before a cell is opened/, withMoves(move('reveal', 0, 5))],
  [/before a cell is opened/, { ...blank, elapsedMs: 5 }],
  [/backwards/, { ...record, elapsedMs: 1199 }],
  [/runs after the end/, { ...withMoves(move('reveal', 1)), elapsedMs: 5 }],
  [/without a layout/, { ...drawnRecord(), moves: [move('reveal', 0)] }],
]) {
  test(`a record that the rules cannot produce is refused: ${message.source}`, () => {
    assertRejected(encode(impossible), 'damaged', message);
  });
}

test('missing or extra bits are refused behind a good checksum', () => {
  assertRejected(sealed(unsealed(code).slice(0, -2)), 'damaged', /ends too early/);
  assertRejected(sealed(`${unsealed(code)}A`), 'damaged', /goes on after/);
});

test('an altered code with a good checksum is a playable game or a clear error', () => {
  const characters = fc.string({ unit: fc.constantFrom(...ALPHABET), maxLength: 2 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), characters), {
    minLength: 30,
    maxLength: 30,
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(playedRecords, edits, (played, changes) => {
      const payload = [...unsealed(encode(played)).slice('ms3-'.length)];
      for (const [place, removed, added] of changes) {
        const text = sealed(
          `ms3-${payload.toSpliced(place % payload.length, removed, added).join('')}`,
        );
        let read;
        try {
          read = decode(text);
        } catch (error) {
          assert.ok(error instanceof CodeError, error);
          outcomes.add(error.reason);
          continue;
        }
        outcomes.add('read');
        assert.deepEqual(decode(encode(read)), read);
        assert.equal(verify(text).elapsedMs, read.elapsedMs);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
  for (const outcome of ['read', 'damaged', 'too-large']) assert.ok(outcomes.has(outcome), outcome);
});

test('a code that was cut very short is incomplete, not foreign', () => {
  for (const text of ['ms1', 'ms1-', 'ms1-nSMI', 'page#game=ms1-nS\n'])
    assertRejected(text, 'damaged');
});

test('only so many lines are joined, so that text full of spaces is refused quickly', () => {
  const wrapped = encode(drawnRecord()).replace(/.{10}/g, '$&\n');
  assert.ok(decode(`${'. '.repeat(400_000)}${wrapped}`));
  assertRejected(`${'. '.repeat(600_000)}${wrapped}`, 'not-a-code');
});
