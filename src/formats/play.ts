import { isOpen, QUESTION } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import { Minefield } from '../engine/minefield.js';
import type { Move } from '../engine/move.js';
import type { Task } from '../engine/task.js';
import { Mouse, type MouseButton } from '../input/mouse.js';
import { noteEnding } from '../replay/ending.js';
import { fixedRecord } from '../replay/fixed-record.js';
import { applyMove, type GameRecord } from '../replay/record.js';
import { addSample, BUTTON_BITS, type Trace } from '../replay/trace.js';
import {
  CELL_PIXELS,
  EVENTS_BETWEEN_PAUSES,
  type MouseEvent,
  type Recording,
} from './recording.js';

function withPreFlags({ events, preFlags = [] }: Recording): MouseEvent[] {
  const time = Math.min(0, events[0]?.time ?? 0);
  const kinds = ['right-down', 'right-up'] as const;
  const presses = preFlags.flatMap(({ x, y }) =>
    kinds.map((kind): MouseEvent => ({ time, kind, x, y })),
  );
  return presses.concat(events);
}

/** Sends a recording through the mouse table of live play, up to the end of its game. */
export function* play(recording: Recording): Task<{ record: GameRecord; trace: Trace }> {
  const { layout, cellSize = CELL_PIXELS, clickChords } = recording;
  const blank = fixedRecord(layout);
  const field = new Minefield(blank.setup, layout);
  const moves: Move[] = [];
  const trace: Trace = [];
  let { questionMarks } = recording;
  let now = -Infinity;
  let startedAt: number | undefined;
  const clock = () => now - (startedAt ?? now);
  const isNumber = (index: number) => isOpen(field.looks[index]);

  const mouse = new Mouse({
    act(action, index) {
      const hasChanged = applyMove(field, { action, index, toQuestion: questionMarks }).length > 0;
      const toQuestion = hasChanged && field.looks[index] === QUESTION;
      if (field.status !== 'ready') startedAt ??= now;
      moves.push({ action, index: hasChanged ? index : NO_CELL, time: clock(), toQuestion });
      return hasChanged;
    },
    canMark: (index) => index !== NO_CELL && !isNumber(index),
    clickAction: (index) => (clickChords && isNumber(index) ? 'chord' : 'reveal'),
  });

  let buttons = 0;
  let isShifted = false;
  const events = withPreFlags(recording);
  for (const [at, { time, kind, x, y }] of events.entries()) {
    if (at % EVENTS_BETWEEN_PAUSES === 0) yield at / events.length;
    // Some programs step back by a few milliseconds.
    now = Math.max(now, time);
    if (kind === 'marks') {
      questionMarks = !questionMarks;
      continue;
    }
    const [col, row] = [x / cellSize, y / cellSize];
    const isOnBoard = row >= 0 && col >= 0 && row < layout.rows && col < layout.cols;
    const index = isOnBoard ? Math.floor(row) * layout.cols + Math.floor(col) : NO_CELL;
    if (kind !== 'move') {
      const [name, direction] = kind.split('-') as [MouseButton | 'shift', 'down' | 'up'];
      const button = name === 'shift' || (kind === 'left-up' && isShifted) ? 'middle' : name;
      if (name === 'shift' || name === 'left') isShifted = name === 'shift';
      buttons =
        direction === 'down' ? buttons | BUTTON_BITS[button] : buttons & ~BUTTON_BITS[button];
      mouse[direction](button, index);
    }
    addSample(trace, { time: clock(), x: col, y: row, buttons });
    if (field.isOver) break;
  }
  const record = { ...blank, moves, elapsedMs: startedAt === undefined ? 0 : clock() };
  return { record: noteEnding(record, field.status), trace };
}
