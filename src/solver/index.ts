import { checkWord } from '../engine/game-options.js';
import { formatCell, indexAt, positionOf, type Position } from '../engine/grid.js';
import { formatLayout } from '../engine/layout-text.js';
import { createLayout } from '../engine/layout.js';
import type { BoardSize } from '../engine/levels.js';
import { LOGICS, type Logic } from '../engine/setup.js';
import { finish } from '../engine/task.js';
import type { View } from '../engine/view.js';
import { analyse, probabilitiesTask, type Probabilities } from './analyse.js';
import { SAFE } from './board.js';
import { checkBoard, checkSeed, checkView } from './check-input.js';
import { chooseGuess } from './guess.js';
import { noGuessTask } from './no-guess.js';
import { PATTERNS, type PatternName } from './patterns.js';
import { puzzleTask } from './puzzle.js';
import { certaintiesTask, type Rule } from './reasons.js';

export { PATTERNS };
export type { Logic, PatternName, Probabilities, Rule, View };

/** A covered cell that is certain, and why. */
export interface Deduction extends Position {
  isMine: boolean;
  /** The hardest rule that its proof takes. */
  rule: Rule;
  /** The numbers that prove it, with those that prove any cell that it leans on. */
  proof: Position[];
  /** The pattern that shows it, if that has a name. */
  pattern: PatternName | null;
}

export interface PuzzleOptions {
  /** One of `PATTERNS`. */
  pattern: PatternName;
  /** The same pattern and seed give the same puzzle. Default random. */
  seed?: string | number | null;
}

/** Values for the attributes of the same names. */
export interface Puzzle {
  layout: string;
  /** The numbers of the pattern. */
  highlight: string;
}

export interface BestMove extends Position {
  /** The chance of a mine. It is 0 only for a cell that is proven safe. */
  risk: number;
}

export interface NoGuessOptions extends BoardSize {
  /** The first cell. It is an opening if the mines leave room for one. */
  start: Position;
  /** The same options give the same board within one generator version. Default random. */
  seed?: string | number | null;
  /** How hard the reasoning is. Default `any`. */
  logic?: Logic | null;
}

/** The chance of a mine in every cell. Throws on a malformed or impossible position. */
export function probabilities(view: View): Probabilities {
  return finish(probabilitiesTask(checkView(view)));
}

/** Every certain cell, the simplest first. Throws on a malformed or impossible position. */
export function deduce(view: View): Deduction[] {
  const place = (index: number) => positionOf(view, index);
  return finish(certaintiesTask(checkView(view))).map(({ index, proof, ...reason }) => ({
    ...place(index),
    ...reason,
    proof: proof.map(place),
  }));
}

/**
 * The cell to open next: a safe one if any is proven, else the guess most likely to win the game.
 * Throws on a malformed, impossible or finished position.
 */
export function bestMove(view: View): BestMove {
  const analysis = finish(analyse(checkView(view)));
  const { board, risks } = analysis;
  const safe = board.states.indexOf(SAFE);
  const cell = safe < 0 ? finish(chooseGuess(analysis)) : safe;
  return { ...positionOf(view, board.indexOf(cell)), risk: risks[cell] };
}

/**
 * A board that logic alone can finish from `start`, as layout text with the start marked `s`.
 * Returns `null` when it gives up, which takes a few seconds at most. Throws on bad options.
 */
export function generateNoGuess(options: NoGuessOptions): string | null {
  const size = checkBoard('options', options);
  if (typeof options.start !== 'object' || !options.start) {
    throw new TypeError('options must have start, as { row, col }.');
  }
  const start = indexAt(size, options.start.row, options.start.col);
  const seed = checkSeed(options.seed);
  const logic = checkWord('logic', options.logic ?? 'any', LOGICS);
  const isMine = finish(noGuessTask({ ...size, start, seed, logic }));
  return isMine && formatLayout(createLayout(size, isMine, start));
}

/**
 * A small board, partly open, on which a pattern shows the next move and no single number does. Logic
 * finishes it. Throws on bad options.
 */
export function generatePuzzle(options: PuzzleOptions): Puzzle {
  const pattern = checkWord('pattern', options?.pattern, PATTERNS);
  const { layout, numbers } = finish(puzzleTask(pattern, checkSeed(options.seed)));
  const highlight = numbers.map((index) => formatCell(layout, index)).join(' ');
  return { layout: formatLayout(layout), highlight };
}
