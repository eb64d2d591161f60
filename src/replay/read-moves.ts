import { isOpen, MINE, QUESTION } from '../engine/cell.js';
import { forEachNeighbour, isWithin, NO_CELL, positionOf } from '../engine/grid.js';
import type { Minefield } from '../engine/minefield.js';
import type { Move } from '../engine/move.js';
import type { Task } from '../engine/task.js';
import type { BitReader } from './bit-reader.js';
import { damaged, tooLarge } from './code-error.js';
import { ACTIONS, bitLength, NEAR_BITS, NEAR_CENTRE, NEAR_SIDE } from './format.js';
import { MAX_MOVES } from './limits.js';
import type { Fields } from './read-fields.js';
import { applyMove } from './record.js';

const MOVES_BETWEEN_PAUSES = 2000;

/**
 * Reads the moves and plays each on `field`, whose state shows whether it is a chord or a reveal,
 * and that it was possible. A move costs no more than the cells it changes, so the work is linear.
 */
export function* readMoves(
  reader: BitReader,
  field: Minefield,
  elapsedMs: number,
  redraws: Fields['redraws'],
): Task<Move[]> {
  const times = reader.readSteps(MAX_MOVES, () => tooLarge(`it has over ${MAX_MOVES} moves`));
  let previous = 0;
  const moves: Move[] = [];
  for (const [at, time] of times.entries()) {
    if (at % MOVES_BETWEEN_PAUSES === 0) yield at / times.length;
    if (field.isOver) throw damaged('a move comes after the end');
    checkClockWaits(field, time);
    const plain = readMove(reader, field, previous, time);
    const move = redraws.has(at) ? { ...plain, redrawn: redraws.get(at) } : plain;
    if (move.redrawn) checkRedraw(field, move, move.redrawn);
    if (move.index !== NO_CELL) {
      play(field, move);
      previous = move.index;
    }
    moves.push(move);
  }

  for (const at of redraws.keys()) if (!moves[at]) throw damaged('mines move after the last move');
  const lastTime = times.at(-1) ?? 0;
  checkClockWaits(field, elapsedMs);
  if (elapsedMs < lastTime) throw damaged('the clock runs backwards');
  if (field.isOver && elapsedMs > lastTime) throw damaged('the clock runs after the end');
  return moves;
}

function readMove(reader: BitReader, field: Minefield, previous: number, time: number): Move {
  const isNear = !reader.readSwitch();
  const isUsual = isNear || !reader.readSwitch();
  const idleAction = isUsual ? undefined : ACTIONS[reader.readBits(2)];
  if (idleAction) return { action: idleAction, index: NO_CELL, time, toQuestion: false };

  const toQuestion = !isUsual && reader.readSwitch();
  const cells = field.looks.length;
  const index = isNear
    ? readNearCell(reader, field, previous)
    : reader.readBits(bitLength(cells - 1));
  if (!isWithin(index, 0, cells - 1)) throw damaged('a move is off the board');

  const isMark = toQuestion || isUsual === (field.counts[index] === MINE);
  const opening = isOpen(field.looks[index]) ? 'chord' : 'reveal';
  return { action: isMark ? 'mark' : opening, index, time, toQuestion };
}

function readNearCell(reader: BitReader, field: Minefield, previous: number): number {
  const offsets = reader.readBits(NEAR_BITS);
  const from = positionOf(field, previous);
  const row = from.row + Math.floor(offsets / NEAR_SIDE) - NEAR_CENTRE;
  const col = from.col + (offsets % NEAR_SIDE) - NEAR_CENTRE;
  return isWithin(col, 0, field.cols - 1) ? row * field.cols + col : NO_CELL;
}

/** Mines may move only to turn the outcome of a move, and must keep their count and every open number. */
function checkRedraw(field: Minefield, { action, index }: Move, cells: readonly number[]): void {
  const { counts, looks } = field;
  const gains = new Map<number, number>();
  let gained = 0;
  for (const cell of cells) {
    if (cell >= counts.length || isOpen(looks[cell]))
      throw damaged('a mine moves to no covered cell');
    const gain = counts[cell] === MINE ? -1 : 1;
    gained += gain;
    forEachNeighbour(field, cell, (other) => {
      if (isOpen(looks[other])) gains.set(other, (gains.get(other) ?? 0) + gain);
    });
  }
  if (gained || [...gains.values()].some(Boolean)) throw damaged('moved mines change a number');

  const opens = action !== 'mark' && index !== NO_CELL;
  const targets = !opens ? [] : action === 'chord' ? field.chordTargets(index) : [index];
  const wasMine = (cell: number) => counts[cell] === MINE;
  const isMine = (cell: number) => wasMine(cell) !== cells.includes(cell);
  if (targets.some(wasMine) === targets.some(isMine)) throw damaged('mines move for no reason');
}

function play(field: Minefield, move: Move): void {
  if (move.action !== 'mark' && !field.layout) throw damaged('a cell is opened without a layout');
  if (!applyMove(field, move).length) throw damaged('a move names a cell but changes nothing');
  if (move.toQuestion && field.looks[move.index] !== QUESTION) {
    throw damaged('a question mark does not follow a flag');
  }
}

function checkClockWaits(field: Minefield, time: number): void {
  if (time && field.status === 'ready') throw damaged('the clock runs before a cell is opened');
}
