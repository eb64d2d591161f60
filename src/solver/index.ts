import { indexAt, positionOf, type Position } from '../engine/grid.js';
import { formatLayout } from '../engine/layout-text.js';
import { createLayout } from '../engine/layout.js';
import type { BoardSize } from '../engine/levels.js';
import { randomSeed } from '../engine/random.js';
import type { View } from '../engine/view.js';
import { analyse, probabilitiesTask, type Probabilities } from './analyse.js';
import { SAFE } from './board.js';
import { checkBoard, checkView } from './check-input.js';
import { chooseGuess } from './guess.js';
import { noGuessTask } from './no-guess.js';
import { finish } from './work.js';

export type { Probabilities, View };

export interface BestMove extends Position {
  /** The chance of a mine. It is 0 only for a cell that is proven safe. */
  risk: number;
}

export interface NoGuessOptions extends BoardSize {
  /** The first cell. It is an opening if the mines leave room for one. */
  start: Position;
  /** The same options give the same board within one generator version. Default random. */
  seed?: string | number | null;
}

/** The chance of a mine in every cell. Throws on a malformed or impossible position. */
export function probabilities(view: View): Probabilities {
  return finish(probabilitiesTask(checkView(view)));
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
  const seed = options.seed ?? '';
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError(`seed must be a string or number, not ${String(seed)}.`);
  }
  const isMine = finish(noGuessTask({ ...size, start, seed: String(seed).trim() || randomSeed() }));
  return isMine && formatLayout(createLayout(size, isMine, start));
}
