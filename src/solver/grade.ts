/*
 * How hard a board is, by the rules that it takes. Each rule is used only where all the simpler ones
 * are stuck. None of them counts the mines that are left, so every safe cell must be reached.
 */
import type { Logic } from '../engine/setup.js';
import type { Task } from '../engine/task.js';
import { OPEN, PAIR, SAFE, SINGLE, type Board } from './board.js';
import { deduce, deduceUpTo } from './deduce.js';

export type Grade = Exclude<Logic, 'any'>;

/** Plays a laid board by the rules of a grade, and returns whether they finish it. */
export function* playWithin(board: Board, grade: Grade, limit: number): Task<boolean> {
  if (grade === 'hard') yield* deduce(board, limit);
  else yield* deduceUpTo(board, grade === 'easy' ? SINGLE : PAIR);
  return board.minesLeft === board.unknownLeft;
}

/**
 * Plays a laid board by the rules of `hardest` at most, and returns `false` if they do not finish
 * it. A board that needs two numbers just once is `between` easy and medium.
 */
export function* gradeOf(
  board: Board,
  hardest: Grade,
  limit: number,
): Task<Grade | 'between' | false> {
  if (yield* playWithin(board, 'easy', limit)) return 'easy';
  if (hardest === 'easy') return false;

  // All that pairs prove from the numbers in sight counts as one use, however a player goes about it.
  board.provenSafe = SAFE;
  yield* deduceUpTo(board, PAIR);
  board.provenSafe = OPEN;
  yield* board.eachCell(1, (cell) => board.states[cell] === SAFE && board.open(cell));
  if (yield* playWithin(board, 'easy', limit)) return 'between';

  if (yield* playWithin(board, 'medium', limit)) return 'medium';
  return hardest === 'hard' && (yield* playWithin(board, 'hard', limit)) && 'hard';
}
