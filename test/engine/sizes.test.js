import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSession } from '../support/sessions.js';

for (const [rows, cols, mines] of [
  [1, 1, 0],
  [1, 1000, 150],
  [1000, 1, 150],
  [20, 11, 30],
  [20, 20, 60],
  [1000, 1000, 1],
  [1000, 1000, 150_000],
  [1000, 1000, 999_999],
]) {
  test(`${rows}×${cols} with ${mines} mines can be won, and each cell changes once`, () => {
    const { session } = createSession({ rows, cols, mines, seed: 'size' });
    const cells = rows * cols;
    let changes = session.move('reveal', cells - 1, true).length;
    const { layout, looks } = session.field;
    for (let index = 0; index < cells; index++) {
      if (!layout.isMine[index]) changes += session.field.reveal(index).length;
    }
    assert.equal(session.status, 'won');
    assert.equal(changes, cells);
    assert.equal(looks.filter((look) => look <= 8).length, cells - mines);
    assert.ok(session.stats.bbbv > 0);
    assert.equal(session.stats.bbbvSolved, session.stats.bbbv);
  });
}
