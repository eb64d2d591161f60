import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOpen } from '../../src/engine/cell.ts';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Mouse } from '../../src/input/mouse.ts';
import { createSession } from './sessions.js';

/** The corpus's games, each with the `name` of its file. */
export function readRecordedGames() {
  const folder = join(process.env.CORPUS, 'games');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ name, ...JSON.parse(readFileSync(join(folder, name), 'utf8')) }));
}

/**
 * Sends a game's mouse events through the mouse table to a session, with classic chording.
 * `flags` is how many stood at the end, before a win flagged the rest.
 */
export function playRecordedGame({ layout, cols, marks, events }) {
  const { session, time } = createSession({ layout: layout.join('/') });
  const { field } = session;
  let flags = 0;
  const mouse = new Mouse({
    act(action, index) {
      const changed = session.move(action, index, marks);
      if (field.status !== 'won') flags = field.mines - field.minesLeft;
      return changed.length > 0;
    },
    canMark: (index) => index !== NO_CELL && !isOpen(field.looks[index]),
    clickAction: () => 'reveal',
  });
  for (const [ms, kind, row, col] of events) {
    time.now = ms;
    const [button, direction] = kind.split('-');
    if (direction) mouse[direction](button, row < 0 ? NO_CELL : row * cols + col);
  }
  return { session, flags };
}
