/*
 * A puzzle is a position from a real game: small boards are dealt and played by single numbers, until
 * one is stuck where the pattern, and nothing else as simple, shows the way on.
 */
import { createLayout, type Layout } from '../engine/layout.js';
import { placeMines, protectedCells } from '../engine/placement.js';
import { createRandom } from '../engine/random.js';
import type { Task } from '../engine/task.js';
import { MINE, OPEN, SINGLE, type Board } from './board.js';
import { deduceUpTo } from './deduce.js';
import { playWithin } from './grade.js';
import { findPatterns, type Pattern, type PatternName } from './patterns.js';
import { layBoard } from './play.js';
import { Work } from './work.js';

/** It fits the narrowest phone. */
const PUZZLE_SIZE = { rows: 5, cols: 7, mines: 7 };

export interface PuzzleBoard {
  /** The mines that single numbers prove are flagged. */
  readonly layout: Layout;
  /** The indices of the pattern's numbers. */
  readonly numbers: number[];
}

function indicesIn(state: number, board: Board): number[] {
  return [...board.states.keys()]
    .filter((cell) => board.states[cell] === state)
    .map(board.indexOf, board);
}

/** The pattern of a stuck board, if it proves a safe cell and every other is a part of it. */
function onlyPattern(board: Board): Pattern | undefined {
  const [longest, ...others] = findPatterns(board, board.numbers);
  const isPart = ({ numbers }: Pattern) => numbers.every((each) => longest.numbers.includes(each));
  return longest?.safe.length && others.every(isPart) ? longest : undefined;
}

export function* puzzleTask(name: PatternName, seed: string): Task<PuzzleBoard> {
  const random = createRandom(`${name}\n${seed}`);
  const work = new Work(Infinity);
  for (;;) {
    const start = random(PUZZLE_SIZE.rows * PUZZLE_SIZE.cols);
    const isMine = placeMines(PUZZLE_SIZE, protectedCells(PUZZLE_SIZE, start, 'opening'), random);
    const board = yield* layBoard(PUZZLE_SIZE, isMine, work);
    board.prove(board.cellOf(start), false);
    yield* deduceUpTo(board, SINGLE);
    const pattern = onlyPattern(board);
    if (pattern?.name !== name) continue;

    const [open, flags] = [indicesIn(OPEN, board), indicesIn(MINE, board)];
    // The rest of the board asks no more of a learner than the pattern does.
    if (!(yield* playWithin(board, 'medium', Infinity))) continue;
    const layout = { ...createLayout(PUZZLE_SIZE, isMine), open, flags };
    return { layout, numbers: pattern.numbers.map(board.indexOf, board) };
  }
}
