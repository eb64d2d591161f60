import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLayout } from '../../src/engine/layout-text.ts';
import { createRandom } from '../../src/engine/random.ts';
import { MAX_FILE_SIZE, readGame } from '../../src/formats/index.ts';
import { readContents } from '../../src/formats/read.ts';
import { verify } from '../../src/replay/verify.ts';
import { BOARDS, CODE, LAYOUT, REPLAYS } from './samples.js';

for (const [name, bytes] of Object.entries(REPLAYS)) {
  test(`${name} gives its game`, async () => {
    const { format, code, layout, player } = await readGame(new File([bytes], name.toUpperCase()));
    assert.deepEqual([format, code, layout], [name.split('.')[1], CODE, LAYOUT]);
    assert.equal(player, /new.evf|rawvf/.test(name) ? null : 'Ada');
    // Only a level's size tells an old MVF.
    if (name === 'old.mvf') return;
    for (const other of [undefined, 'wrong.mbf'])
      assert.equal((await readGame(bytes.buffer, other)).code, CODE);
  });
}

test('boards, positions, codes and layouts are told apart', async () => {
  const read = async (name) =>
    Object.values(await readGame(BOARDS[name])).filter((value) => value !== null);
  assert.deepEqual(await read('a.mbf'), ['mbf', LAYOUT, 3]);
  assert.deepEqual(await read('plain.txt'), ['tatham', LAYOUT.replace('.', 's'), 3]);
  assert.deepEqual(await read('a.mine'), [
    'mine',
    'ooof.../ooo*.../ooof...',
    '002F###/003####/002F###',
    3,
  ]);
  assert.deepEqual(await read('layout.txt'), ['layout', LAYOUT, 3]);
  assert.deepEqual(await read('code.txt'), ['code', CODE, LAYOUT, 3]);
  assert.deepEqual(
    await readGame(BOARDS['masked.txt']),
    await readGame('9x9:7,5,u008908010000024012080'),
  );
});

const rawvf = (options, events) =>
  `Width: 3\r\nHeight: 2\r\n${options}\r\nBoard:\r\n*00\r\n000\r\n${events.replaceAll(';', '\r\n')}`;

test('a text replay may chord by shift or by a plain click, and switch its question marks', async () => {
  const opening = '0.00 lc (24 8);0.00 lr (24 8);0.50 rc (8 8);0.50 rr (8 8);';
  const statsOf = async (text) => verify((await readGame(text)).code);
  assert.equal(
    (await statsOf(rawvf('', `${opening}1.001 sc (24 8);1.001 lr (24 8)`))).elapsedMs,
    1001,
  );
  assert.equal(
    (await statsOf(rawvf('SuperClick: On', `${opening}1.00 lc (24 8);1.00 lr (24 8)`))).status,
    'won',
  );
  const marking = `${opening}1.00 mt;${'1.00 rc (8 8);1.00 rr (8 8);'.repeat(3)}2.00 mc (24 8);2.00 mr (24 8)`;
  assert.equal((await statsOf(rawvf('', marking))).status, 'won');
});

test('a game with a hint plays, and its mode is named', async () => {
  const { mode, code } = await readGame(rawvf('Mode: Cheat (hinted)', '0 lc (8 8);0 lr (8 8)'));
  assert.deepEqual([mode, verify(code).status], ['cheat (hinted)', 'lost']);
});

test('a long replay is read in slices, with rising progress, and can be given up', async () => {
  const text = rawvf('', '0.00 mv (8 8);'.repeat(100_000));
  const shares = [];
  await readContents(text, undefined, { onProgress: (share) => shares.push(share) });
  assert.ok(shares.length > 1 && shares.at(-1) <= 1);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );

  const givingUp = new AbortController();
  const options = { signal: givingUp.signal, onProgress: () => givingUp.abort() };
  await assert.rejects(readContents(text, undefined, options), { name: 'AbortError' });
});

for (const [input, cause] of [
  ['', /empty/],
  [null, /file, bytes or text/],
  ['hello', /^This is no game, board or position\.$/],
  ['*../.q.', /no game, board or position. Layout row 2, column 2/],
  [Buffer.from('\ufeff*../...', 'utf16le'), /UTF-16/],
  [Uint8Array.of(137, 80, 78, 71, 0, 0), /no game, board or position/],
  [Uint8Array.of(2, 2, 0, 2, 0, 0, 0, 0), /listed twice/],
  [Uint8Array.of(2, 2, 0, 1, 2, 0), /off the board/],
  [rawvf('Mines: 2', ''), /says 2 mines/],
  [rawvf('Autoflag: on', ''), /Autoflag/],
  [rawvf('Mode: Cheat', ''), /"cheat"/],
  [rawvf('Mode: Lucky', ''), /"lucky"/],
  [rawvf('', '0.00 lc (24'), /line 7/],
  [rawvf('', '*00'), /more than 2 rows/],
  ['3x1x1\nHHH\n111', /more than 1 rows/],
  [new File(['F1\n11'], 'a.mine'), /first line/],
  [`*${','.repeat(15e6)}`, /more rows or fields/],
  [rawvf('', 'a\n'.repeat(7e6)), /over 1000000 lines/],
  ['9x9#1', /random seed/],
  ['3x3:uff', /3 hexadecimal digits/],
  ['3x2x1\nHHH\nHH', /row 2 has 2 cells/],
  [CODE.slice(0, -2), /damaged/],
]) {
  test(`a bad file names its cause: ${cause.source}`, () =>
    assert.rejects(readGame(input), { name: 'CodeError', message: cause }));
}

test('a file over the limit is not read', async () => {
  const file = Object.defineProperties(new Blob([]), {
    size: { value: MAX_FILE_SIZE + 1 },
    arrayBuffer: { value: assert.fail },
  });
  await assert.rejects(readGame(file), { reason: 'too-large', message: /16 MB/ });
});

for (const [name, bytes] of Object.entries({ ...REPLAYS, ...BOARDS })) {
  test(`${name}, however it is damaged, gives a game or a clear error`, async () => {
    const random = createRandom(name);
    const outcomes = new Set();
    for (let run = 0; run < 600; run++) {
      const changed = [...bytes];
      for (let changes = random(3); changes >= 0; changes--) {
        const byte = [random(256), 0, 255, 48 + random(10), bytes[random(bytes.length)]][random(5)];
        changed.splice(random(changed.length), [1, 1, 1, 0, 2, 1000][random(6)], byte);
      }
      try {
        const { code, layout } = await readGame(
          Uint8Array.from(changed),
          run % 2 ? name : undefined,
        );
        if (code) assert.equal(verify(code).ranked, false);
        if (layout) parseLayout(layout);
        outcomes.add('game');
      } catch (error) {
        assert.equal(error.name, 'CodeError', error.stack);
        assert.doesNotMatch(error.message, /undefined|NaN/);
        outcomes.add('error');
      }
    }
    assert.equal(outcomes.size, 2);
  });
}
