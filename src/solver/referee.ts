/*
 * The rules of `guessing`. A guess that was forced is safe, if it can be. Under `strict`, one that was
 * needless is a mine, if it can be. The mines are drawn again only where they say otherwise: as they
 * lie, they are already an even draw among the arrangements with that outcome.
 */
import { isOpen, MINE } from '../engine/cell.js';
import type { BoardSize } from '../engine/levels.js';
import { createRandom } from '../engine/random.js';
import type { Task } from '../engine/task.js';
import { viewOf } from '../engine/view.js';
import { analyse, chancesOf } from './analyse.js';
import { OPEN, readView, SAFE, type Board } from './board.js';
import { deduce } from './deduce.js';
import { drawMines, pickWith } from './redraw.js';
import { Work } from './work.js';

const SEARCH_BUDGET = 200_000;

/** A game as it stands. `counts` has `MINE` where a mine is. */
type Field = BoardSize & Readonly<Record<'looks' | 'counts', Uint8Array> & { opened: number }>;

/** Judges the moves of one game, in which cells are only ever opened. */
export class Referee {
  readonly #field: Field;
  readonly #isStrict: boolean;
  /** What is proven stays proven, so one board follows the game and clears most moves at once. */
  #known: Board | undefined;
  #opened = 0;

  constructor(field: Field, isStrict: boolean) {
    this.#field = field;
    this.#isStrict = isStrict;
  }

  /**
   * The cells that must gain or lose a mine before these are opened, or `undefined` if the move is
   * played as it is. That depends on the position, the mines and the seed alone. The field must not
   * change meanwhile.
   */
  *judge(cells: number[], seed: string): Task<number[] | undefined> {
    const { counts } = this.#field;
    const hitsMine = cells.some((index) => counts[index] === MINE);
    if (!hitsMine && (!this.#isStrict || (yield* this.#areProvenSafe(cells)))) return undefined;

    const view = viewOf(this.#field);
    const whole = yield* analyse(view);
    const wasForced = !whole.board.safeLeft;
    if (!whole.exact || hitsMine !== wasForced) return undefined;
    const chances = yield* chancesOf(view, whole, cells);
    if (!chances.exact || chances.risk === (hitsMine ? 1 : 0)) return undefined;

    const random = createRandom(seed);
    const firstMine = hitsMine ? Infinity : pickWith(random)(chances.firstMine);
    const safe = chances.cells.slice(0, firstMine);
    const wanted = yield* analyse(view, safe, chances.cells.slice(firstMine, firstMine + 1));
    if (!wanted.exact) return undefined;
    const isMine = yield* drawMines(wanted, random);
    const redrawn: number[] = [];
    yield* wanted.board.eachCell(1, (_, index) => {
      if (!isMine[index] === (counts[index] === MINE)) redrawn.push(index);
    });
    return redrawn;
  }

  /** `false` may only mean that the proof is not a quick one. */
  *#areProvenSafe(cells: number[]): Task<boolean> {
    const { looks, opened } = this.#field;
    if (!this.#known) this.#opened = 0;
    const board = this.#known ?? (yield* readView(viewOf(this.#field), new Work(Infinity)));
    const areSafe = () => cells.every((index) => board.states[board.cellOf(index)] === SAFE);
    // A task can be dropped at any pause, which leaves a board of no further use.
    this.#known = undefined;
    if (!areSafe() && this.#opened !== opened) {
      for (let index = 0; index < looks.length; index++) {
        if (isOpen(looks[index]) && board.states[board.cellOf(index)] !== OPEN)
          board.show(index, looks[index]);
      }
      this.#opened = opened;
      yield* deduce(board, board.work.spent + SEARCH_BUDGET);
    }
    this.#known = board;
    return areSafe();
  }
}
