/*
 * Coin flips that are still forming. Two cells side by side, or the two diagonals of a block of four,
 * can swap their mines unnoticed if every cell that could tell them apart is a mine. A guess that
 * breaks such a pattern now may save a coin flip later.
 */
import type { Task } from '../engine/task.js';
import type { Analysis } from './analyse.js';
import { MINE, OPEN, SAFE, UNKNOWN } from './board.js';
import { countWays } from './count.js';

/** How much of the risk that a guess takes out of later coin flips counts in its favour. */
const WORTH = 0.9;
/** A pattern that is less likely than this is not counted. */
const NEGLIGIBLE = 0.002;
/** From this share on, a pattern also counts for the cells that it needs to be mines. */
const LIKELY = 0.025;

/** The steps from a pattern's first cell to its cells. The `tellers` could tell its two ways apart. */
type Shape = Record<'mines' | 'safe' | 'tellers', number[]>;

function shapesOf(stride: number): Record<'across' | 'down' | 'block', Shape> {
  const pair = (along: number, aside: number) => ({
    mines: [0],
    safe: [along],
    tellers: [-along, 2 * along].flatMap((end) => [end - aside, end, end + aside]),
  });
  const corners = [-stride - 1, 2 - stride, 2 * stride - 1, 2 * stride + 2];
  return {
    across: pair(1, stride),
    down: pair(stride, 1),
    block: { mines: [0, stride + 1], safe: [1, stride], tellers: corners },
  };
}

/** A share is of all the arrangements that fit the position. */
export class FormingFlips {
  readonly #analysis: Analysis;
  readonly #numbers: number[];
  readonly #limit: number;
  readonly #shapes;
  /** By shape, and then by first cell. */
  readonly #shares = new Map<Shape, Map<number, number>>();
  /** By cell: the shares of the likely patterns, of those counted so far, that need it to be a mine. */
  readonly #needed = new Map<number, number>();

  /** Past the work of `limit`, no more patterns are counted. The analysis must have a count. */
  constructor(analysis: Analysis, numbers: number[], limit: number) {
    this.#analysis = analysis;
    this.#numbers = numbers;
    this.#limit = limit;
    this.#shapes = shapesOf(analysis.board.stride);
    for (const shape of Object.values(this.#shapes)) this.#shares.set(shape, new Map());
  }

  /** Counts the patterns that a cell is part of, and returns the shares of its pairs and its best block. */
  *countAt(cell: number): Task<number> {
    const { across, down, block } = this.#shapes;
    let sum = 0;
    for (const shape of [block, across, down]) {
      for (const step of [...shape.mines, ...shape.safe]) {
        const known = this.#shares.get(shape)!;
        const share = known.get(cell - step) ?? (yield* this.#count(shape, cell - step));
        known.set(cell - step, share);
        sum = shape === block ? Math.max(sum, share) : sum + share;
      }
    }
    return sum;
  }

  /** What the score of a guess on this cell is multiplied by. */
  *bonus(cell: number): Task<number> {
    const risk = this.#analysis.risks[cell];
    const share = (yield* this.countAt(cell)) + (this.#needed.get(cell) ?? 0);
    return 1 + (WORTH * Math.min(share, risk, 1 - risk)) / (1 - risk);
  }

  *#count(shape: Shape, first: number): Task<number> {
    const { board, risks, count } = this.#analysis;
    const { states, needs, unknown, work } = board;
    if (work.spend(20)) yield work.progress;
    const isUnknown = (step: number) => states[first + step] === UNKNOWN;
    const isPossible =
      shape.mines.every(isUnknown) &&
      shape.safe.every(isUnknown) &&
      !shape.tellers.some((step) => states[first + step] === OPEN);
    if (!isPossible || work.spent > this.#limit) return 0;
    const [own, safe, missing] = [shape.mines, shape.safe, shape.tellers.filter(isUnknown)].map(
      (steps) => steps.map((step) => first + step),
    );
    const mines = [...missing, ...own];
    if (mines.reduce((chance, cell) => chance * risks[cell], 1) < NEGLIGIBLE) return 0;

    for (const cell of mines) board.settle(cell, MINE);
    for (const cell of safe) board.settle(cell, SAFE);
    // A count passes over a number that has no unknown cell left.
    const fits = this.#numbers.every((number) => unknown[number] || !needs[number]);
    const given = fits ? yield* countWays(board, this.#numbers) : null;
    for (const cell of [...mines, ...safe]) board.unsettle(cell);

    const share = given ? Math.exp(given.logWays - count!.logWays) : 0;
    if (share > LIKELY)
      for (const cell of missing) this.#needed.set(cell, (this.#needed.get(cell) ?? 0) + share);
    return share;
  }
}
