import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseLayout } from '../../src/engine/layout-text.ts';
import { countMines } from '../../src/engine/layout.ts';
import { measureBoard } from '../../src/engine/statistics.ts';
import { finish } from '../../src/engine/task.ts';
import { readGame, writeGame } from '../../src/formats/index.ts';
import { readAvf } from '../../src/formats/read-avf.ts';
import { readEvf } from '../../src/formats/read-evf.ts';
import { readMvf } from '../../src/formats/read-mvf.ts';
import { readRawvf } from '../../src/formats/read-rawvf.ts';
import { readRmv } from '../../src/formats/read-rmv.ts';
import { verify } from '../../src/replay/verify.ts';

const folder = join(process.env.CORPUS, 'files');
const { files } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const samples = files.map((each) => [each.file, each]);
assert.equal(samples.length, 80);

const READERS = {
  avf: readAvf,
  evf: readEvf,
  mvf: readMvf,
  rmv: readRmv,
  rawvf: (bytes) => readRawvf(String(bytes)),
};

function figuresOf(code) {
  const { status, elapsedMs, ranked, stats } = verify(code);
  const { left, right, chord } = stats;
  return {
    outcome: status === 'playing' ? 'unfinished' : status,
    timeMs: elapsedMs,
    ranked,
    left,
    right,
    chord,
  };
}

const pick = (values, keys) => Object.fromEntries(keys.map((key) => [key, values[key]]));

for (const [name, expected] of samples) {
  const bytes = readFileSync(join(folder, name));
  for (const fileName of [name, undefined]) {
    test(`${name} by ${fileName ? 'its extension' : 'its content'}`, async () => {
      if (expected.refuse) {
        const cause = new RegExp(
          /^(mode|level): (.+)/.exec(expected.refuse)?.[2] ??
            /random seed|first click/.exec(expected.refuse)[0],
        );
        return assert.rejects(readGame(bytes, fileName), { name: 'CodeError', message: cause });
      }
      const { code, layout, ...rest } = await readGame(bytes, fileName);
      const { format, mines, mode = null, name: player = null } = expected;
      assert.deepEqual(rest, {
        format,
        mines,
        mode,
        player,
        position: expected.position?.join('/') ?? null,
      });
      assert.equal(layout?.replace('s', '.'), expected.layout?.join('/'));
      if (!layout) return;
      const board = parseLayout(layout);
      const counts = countMines(board, board.isMine);
      assert.equal(measureBoard({ ...board, counts, looks: counts }).bbbv, expected.bbbv);
      assert.equal(
        board.start,
        expected.start ? expected.start.row * board.cols + expected.start.col : -1,
      );
      assert.equal(code !== null, 'outcome' in expected);
      if (code)
        assert.deepEqual(figuresOf(code), {
          ...pick(expected, Object.keys(figuresOf(code))),
          ranked: false,
        });
    });
  }

  if (expected.refuse || !expected.outcome) continue;
  test(`${name} has its events, and survives being written`, async () => {
    const {
      events,
      preFlags = [],
      cellSize = 16,
      questionMarks,
    } = finish(READERS[expected.format](bytes));
    const mouse = events.filter(({ kind }) => kind !== 'marks');
    const found = {
      mouseEvents: mouse.length,
      buttonEvents: mouse.filter(({ kind }) => kind !== 'move').length,
      listedPreFlags: preFlags.length,
      cellSize,
      marks: questionMarks,
    };
    assert.deepEqual(found, pick(expected, Object.keys(found)));

    const { code } = await readGame(bytes);
    assert.equal((await readGame(writeGame(code, 'rawvf'))).code, code);
    const viaEvf = figuresOf((await readGame(writeGame(code, 'evf'))).code);
    assert.deepEqual(
      pick(viaEvf, ['outcome', 'timeMs', 'left', 'chord']),
      pick(expected, ['outcome', 'timeMs', 'left', 'chord']),
    );
  });

  test(`${name} is refused when it is cut`, async () => {
    if (expected.format === 'rawvf')
      return assert.rejects(readGame(bytes.subarray(0, 20), name), { name: 'CodeError' });
    for (const share of [0.01, 0.3, 0.6, 0.9]) {
      await assert.rejects(
        readGame(bytes.subarray(0, bytes.length * share), name),
        { name: 'CodeError' },
        String(share),
      );
    }
  });
}
