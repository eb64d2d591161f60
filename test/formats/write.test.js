import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { COVERED, MINE, QUESTION } from '../../src/engine/cell.ts';
import { readGame, writeGame } from '../../src/formats/index.ts';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { fieldAfter } from '../../src/replay/record.ts';
import { drawnRecord, fixedRecord, playedRecords, recordAfter } from '../replay/games.js';
import { REPLAYS } from './samples.js';

const GAME = recordAfter(fixedRecord('.*./...', { fixed: false }), [
  ['mark', 1],
  ['reveal', 0],
  ['chord', 0, 300],
  ['mark', 1, 70_000],
  ['mark', 1, 1],
]);

test('an EVF has the bytes that its reference reader asks for', () => {
  const hex = (text) => text.replaceAll(/\s/g, '');
  const expected = `04 00 00 02 03 0001 10 0000 0005 0001129d 5858 ${'00'.repeat(16)}
    ${Buffer.from('mine-sweeper-element').toString('hex')}00 00 00 00 0000 40 0000
    04 00 0018 0008  05 00 0000 0000
    02 00 fff0 0000  03 00 0000 0000
    ff 012c  02 00 0000 0000  04 00 0000 0000  03 00 0000 0000  05 00 0000 0000
    ff ffff  ff 1171  04 00 0010 0000  05 00 0000 0000
    01 01 0000 0000
    00 0000`;
  assert.equal(Buffer.from(writeGame(encode(GAME), 'evf')).toString('hex'), hex(expected));
});

test('a RAWVF has its options, its grid and its presses', () => {
  const lines = Buffer.from(writeGame(encode(GAME), 'rawvf'))
    .toString()
    .split('\n');
  assert.deepEqual(lines.slice(0, 17), [
    'RawVF_Version: Rev6',
    'Program: mine-sweeper-element',
    'Player: ',
    'Level: Custom',
    'Width: 3',
    'Height: 2',
    'Mines: 1',
    'Marks: On',
    'Time: 70.301',
    'Mode: Classic',
    'Board:',
    '0*0',
    '000',
    'Events:',
    '0.000 rc 2 1 (24 8)',
    '0.000 rr 2 1 (24 8)',
    '0.000 lc 1 1 (8 8)',
  ]);
  assert.deepEqual(lines.slice(-2), ['70.301 rr 2 1 (24 8)', '']);
});

test('an MBF has columns, rows and its mines row by row', () => {
  assert.deepEqual([...writeGame(encode(fixedRecord('..*/*..')), 'mbf')], [3, 2, 0, 2, 2, 0, 0, 1]);
});

test('a replay that is saved again keeps its player and its mode', async () => {
  const hinted = Buffer.from(REPLAYS['a.rawvf']).toString().replace('Classic', 'Cheat (hinted)');
  for (const [file, format, expected] of [
    [REPLAYS['a.avf'], 'evf', ['Ada', 'standard']],
    [REPLAYS['a.avf'], 'rawvf', ['Ada', 'classic']],
    [hinted, 'rawvf', [null, 'cheat (hinted)']],
    [hinted, 'evf', [null, 'UPK']],
  ]) {
    const game = await readGame(file);
    const { player, mode, code } = await readGame(writeGame(game.code, format, game));
    assert.deepEqual([player, mode, code], [...expected, game.code]);
  }
  for (const format of ['evf', 'rawvf']) {
    const bytes = writeGame(encode(GAME), format, { player: 'Zoë\0\nBoard:', mode: 'density' });
    const { player, mode } = await readGame(bytes);
    assert.deepEqual([player, mode], ['Zoë Board:', 'density']);
  }
});

test('a chord that did nothing is written on the board, where it does nothing', async () => {
  const played = recordAfter(fixedRecord('*../.../..*'), [
    ['chord', 4],
    ['reveal', 1],
    ['mark', 0],
    ['chord', 8],
  ]);
  const bytes = writeGame(encode(played), 'rawvf');
  assert.doesNotMatch(Buffer.from(bytes).toString(), /\(48 48\)/);
  assert.deepEqual(decode((await readGame(bytes)).code).moves, played.moves);
});

test('a game whose mines moved is written on their last places', async () => {
  const { code } = JSON.parse(readFileSync('test/fixtures/codes/v3.json')).find(
    ({ setup }) => setup.guessing === 'fair',
  );
  const mines = Array.from(fieldAfter(decode(code)).counts, (count) =>
    count === MINE ? '*' : '.',
  ).join('');
  for (const format of ['evf', 'rawvf', 'mbf'])
    assert.equal((await readGame(writeGame(code, format))).layout.replaceAll('/', ''), mines);
});

test('any game comes back as it was, or is refused with the reason', async () => {
  const held = { evf: 0, rawvf: 0, mbf: 0 };
  for (const played of fc.sample(playedRecords, { seed: 8, numRuns: 500 })) {
    for (const format of Object.keys(held)) {
      let bytes;
      try {
        bytes = writeGame(encode(played), format);
      } catch (error) {
        assert.match(error.message, /open cells|no moves|won by flags|not placed yet|49 days/);
        continue;
      }
      held[format]++;
      const { code, layout } = await readGame(bytes, `game.${format}`);
      assert.deepEqual(
        Uint8Array.from(layout.replaceAll('/', ''), (cell) => cell === '*'),
        played.layout.isMine,
      );
      if (format === 'mbf') continue;
      const back = decode(code);
      assert.equal(back.elapsedMs, played.elapsedMs);
      const looksOf = (record) =>
        fieldAfter(record).looks.map((look) => (look === QUESTION ? COVERED : look));
      assert.deepEqual(looksOf(back), looksOf(played));
      const kept = ({ moves }) =>
        moves.filter(({ action }) => format === 'rawvf' || action !== 'mark');
      assert.deepEqual(kept(back), kept(played));
    }
  }
  assert.ok(Object.values(held).every((count) => count > 100));
});

for (const [record, format, reason] of [
  [drawnRecord(), 'mbf', /not placed yet/],
  [fixedRecord(`*${'.'.repeat(255)}`), 'mbf', /over 255/],
  [recordAfter(fixedRecord(`*${'.'.repeat(255)}`), [['reveal', 1]]), 'evf', /over 255/],
  [recordAfter(fixedRecord('*o..'), [['reveal', 3]]), 'rawvf', /open cells/],
  [
    recordAfter(fixedRecord('.*.', { winByFlags: true }), [
      ['reveal', 0],
      ['mark', 1],
    ]),
    'evf',
    /won by flags/,
  ],
  [GAME, 'avf', /formats are evf, rawvf, mbf/],
]) {
  test(`${format} refuses: ${reason.source}`, () =>
    assert.throws(() => writeGame(encode(record), format), { name: 'CodeError', message: reason }));
}
