import { FLAG, isOpen, QUESTION } from '../engine/cell.js';
import { NO_CELL, positionOf } from '../engine/grid.js';
import { Minefield } from '../engine/minefield.js';
import type { Action, Move } from '../engine/move.js';
import { applyMove, fieldAfter, type GameRecord } from '../replay/record.js';
import { unwritable } from './errors.js';
import { CELL_PIXELS, type EventKind, type MouseEvent } from './recording.js';

const PRESSES: Record<Action, EventKind[]> = {
  reveal: ['left-down', 'left-up'],
  mark: ['right-down', 'right-up'],
  chord: ['left-down', 'right-down', 'left-up', 'right-up'],
};

export interface Presses {
  events: MouseEvent[];
  /** Whether question marks are on at the start. */
  questionMarks: boolean;
  hasFlagged: boolean;
  field: Minefield;
}

/**
 * A game as a mouse would have played it, on the middle of each cell. For a format that `hasNoMarks`,
 * a `?` is written as no flag.
 */
export function pressesOf(
  { setup, layout, moves, elapsedMs }: GameRecord,
  hasNoMarks: boolean,
): Presses {
  if (layout!.open.length) throw unwritable('its board begins with open cells');
  if (!moves.length) throw unwritable('it has no moves');
  const field = new Minefield(setup, { ...layout!, flags: [] });
  const preFlags = layout!.flags.map((index): Move => ({
    action: 'mark',
    index,
    time: 0,
    toQuestion: false,
  }));
  const events: MouseEvent[] = [];
  const add = (time: number, kind: EventKind, index: number) => {
    const { row, col } = positionOf(setup, index);
    const [x, y] = index === NO_CELL ? [setup.cols, setup.rows] : [col + 0.5, row + 0.5];
    events.push({ time, kind, x: x * CELL_PIXELS, y: y * CELL_PIXELS });
  };

  const questionMarks = !hasNoMarks && moves.some(({ toQuestion }) => toQuestion);
  let areMarksOn = questionMarks;
  let hasFlagged = false;
  let lastOpen = NO_CELL;
  let firstCovered = 0;
  /**
   * A click that changed nothing has no cell, but other programs count no chord off the board. One
   * button on a number does nothing, and nor does a chord on a covered cell.
   */
  function idleCell(action: Action): number {
    const isHarmless = lastOpen !== NO_CELL && !field.chordTargets(lastOpen).length;
    if (action !== 'chord' || isHarmless) return lastOpen;
    while (isOpen(field.looks[firstCovered])) firstCovered++;
    return firstCovered;
  }

  for (const move of [...preFlags, ...moves]) {
    const { action, index, time, toQuestion } = move;
    const marked = action === 'mark' ? field.looks[index] : undefined;
    applyMove(field, move);
    if (marked === QUESTION && hasNoMarks) continue;
    if (marked === FLAG && !hasNoMarks && toQuestion !== areMarksOn) add(time, 'marks', index);
    if (marked === FLAG && !hasNoMarks) areMarksOn = toQuestion;
    hasFlagged ||= marked !== undefined;
    if (isOpen(field.looks[index])) lastOpen = index;
    const place = index === NO_CELL ? idleCell(action) : index;
    for (const kind of PRESSES[action]) add(time, kind, place);
  }
  const plain = fieldAfter({ setup: { ...setup, winByFlags: false }, layout, moves });
  if (plain.status !== field.status) throw unwritable('it was won by flags');
  if (elapsedMs > events.at(-1)!.time)
    events.push({ ...events.at(-1)!, kind: 'move', time: elapsedMs });
  return { events, questionMarks, hasFlagged, field };
}
