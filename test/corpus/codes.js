// Recorded games from the competitive clones survive a round trip through a code.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isOpen } from '../../src/engine/cell.ts';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Mouse } from '../../src/input/mouse.ts';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { verify } from '../../src/replay/verify.ts';
import { fixedRecord, startGame } from '../replay/games.js';

const folder = join(process.env.CORPUS, 'games');
const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
assert.ok(names.length, `${folder} holds no games.`);

function recordOf({ layout, cols, marks, events }) {
  const { session, wait, click } = startGame(fixedRecord(layout.join('/')));
  const mouse = new Mouse({
    act: (action, index) => click(action, index, 0, marks).length > 0,
    canMark: (index) => index !== NO_CELL && !isOpen(session.field.looks[index]),
    clickAction: () => 'reveal',
  });
  let now = 0;
  for (const [ms, kind, row, col] of events) {
    now = wait(ms - now);
    const [button, direction] = kind.split('-');
    if (direction) mouse[direction](button, row < 0 ? NO_CELL : row * cols + col);
  }
  return session.record;
}

for (const name of names) {
  test(`${name} keeps its outcome, time and clicks through a code`, () => {
    const game = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const record = recordOf(game);
    const code = encode(record);
    assert.deepEqual(decode(code), record);

    const { expected } = game;
    const { status, elapsedMs, stats } = verify(code);
    const isOver = status === 'won' || status === 'lost';
    assert.equal(isOver ? status : 'unfinished', expected.outcome);
    assert.equal(elapsedMs, expected.timeMs);
    for (const key of ['left', 'right', 'chord']) assert.equal(stats[key], expected[key], key);
    for (const key of ['bbbv', 'bbbvSolved', 'openings', 'islands']) {
      assert.equal(stats[key], isOver ? expected[key] : null, key);
    }
    if (game.rows * game.cols <= 16 * 30)
      assert.ok(code.length <= 1850, `${code.length} characters`);
  });
}
