import { canOpen, COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from './cell.js';
import { forEachNeighbour, neighbours, NO_CELL } from './grid.js';
import { countMines, createLayout, isCleared, type Layout } from './layout.js';
import type { BoardSize } from './levels.js';
import { placeMines, protectedCells, type FirstClick } from './placement.js';
import { createRandom, randomSeed } from './random.js';

export type GameStatus = 'ready' | 'playing' | 'won' | 'lost';

/** What holds for a whole game. */
export interface Rules extends BoardSize {
  readonly firstClick: FirstClick;
  readonly seed: string | null;
  readonly flagLimit: boolean;
  readonly winByFlags: boolean;
}

/**
 * The rules of the game, over cell indices. Each move returns the cells whose look changed, each
 * once, and trusts its caller to pass an index on the board.
 */
export class Minefield implements BoardSize {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  /** What the player sees of each cell. Only a playback writes it, to take a move back. */
  readonly looks: Uint8Array;
  status: GameStatus = 'ready';
  /** Where the mines were dealt; `null` until they are placed. */
  layout: Layout | null = null;
  /** Each safe cell's number, and `MINE` where a mine is now. Callers only read it. */
  counts: Uint8Array = new Uint8Array();
  /** The mine that lost the game. */
  hit = NO_CELL;
  /** How many safe cells are open. */
  opened = 0;
  flags = 0;
  /** Counted move by move, so that checking for a win by flags never scans the board. */
  flaggedMines = 0;

  readonly #rules: Rules;

  constructor(rules: Rules, layout: Layout | null) {
    this.#rules = rules;
    this.rows = rules.rows;
    this.cols = rules.cols;
    this.mines = rules.mines;
    this.looks = new Uint8Array(rules.rows * rules.cols).fill(COVERED);
    if (layout) this.place(layout);
  }

  get minesLeft(): number {
    return this.mines - this.flags;
  }

  get isOver(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  /** Puts the mines in place. Flags that already stand stay. */
  place(layout: Layout): void {
    this.layout = layout;
    this.counts = countMines(layout, layout.isMine);
    for (const index of layout.open) this.looks[index] = this.counts[index];
    this.opened = layout.open.length;
    for (const index of layout.flags) this.looks[index] = FLAG;
    this.flags += layout.flags.length;
    this.flaggedMines = this.flags
      ? this.looks.filter((look, index) => look === FLAG && layout.isMine[index]).length
      : 0;
  }

  /** Takes the mine off each of these covered cells that has one, and puts one on each other. */
  moveMines(cells: readonly number[] = []): void {
    const { counts } = this;
    for (const cell of cells) {
      const change = counts[cell] === MINE ? -1 : 1;
      let around = 0;
      forEachNeighbour(this, cell, (other) =>
        counts[other] === MINE ? around++ : (counts[other] += change),
      );
      counts[cell] = change > 0 ? MINE : around;
      if (this.looks[cell] === FLAG) this.flaggedMines += change;
    }
  }

  reveal(index: number): number[] {
    if (this.isOver || !canOpen(this.looks[index])) return [];
    if (!this.layout) {
      const { firstClick, seed } = this.#rules;
      const random = createRandom(seed ?? randomSeed());
      const keptClear = protectedCells(this, index, firstClick);
      this.place(createLayout(this, placeMines(this, keptClear, random)));
    }
    return this.#open([index]);
  }

  chord(index: number): number[] {
    const targets = this.chordTargets(index);
    return targets.length ? this.#open(targets) : [];
  }

  /** The covered cells that a chord here would open. */
  chordTargets(index: number): number[] {
    const around = neighbours(this, index);
    const flags = around.filter((cell) => this.looks[cell] === FLAG).length;
    // Only an open cell's look can equal a count of flags.
    const isReady = !this.isOver && this.looks[index] === flags;
    return around.filter((cell) => isReady && canOpen(this.looks[cell]));
  }

  /** False only under a flag limit that has been reached. */
  get hasFlagToSpare(): boolean {
    return !this.#rules.flagLimit || this.minesLeft > 0;
  }

  canMark(index: number): boolean {
    const look = this.looks[index];
    return !this.isOver && (look === COVERED ? this.hasFlagToSpare : look > COVERED);
  }

  mark(index: number, questionMarks: boolean): number[] {
    if (!this.canMark(index)) return [];
    const look = this.looks[index];
    if (look === COVERED) {
      this.#countFlag(index, 1);
      this.looks[index] = FLAG;
    } else {
      if (look === FLAG) this.#countFlag(index, -1);
      this.looks[index] = look === FLAG && questionMarks ? QUESTION : COVERED;
    }
    return this.#settle([index]);
  }

  #countFlag(index: number, change: number): void {
    this.flags += change;
    if (this.counts[index] === MINE) this.flaggedMines += change;
  }

  #open(targets: number[]): number[] {
    const { looks, counts } = this;
    const changed: number[] = [];
    const uncover = (index: number) => {
      if (!canOpen(looks[index])) return;
      changed.push(index);
      if (counts[index] === MINE) {
        // A chord can uncover several mines, and only the first is singled out.
        if (this.hit === NO_CELL) this.hit = index;
        looks[index] = index === this.hit ? EXPLODED : MINE;
      } else {
        looks[index] = counts[index];
        this.opened++;
      }
    };
    targets.forEach(uncover);
    // The list of changes is also the flood's queue: the loop sees what `uncover` appends.
    for (let at = 0; at < changed.length; at++) {
      if (!counts[changed[at]]) forEachNeighbour(this, changed[at], uncover, looks, COVERED);
    }
    this.status = 'playing';
    return this.#settle(changed);
  }

  /** Ends the game if the last move decided it, and adds the cells that the ending shows. */
  #settle(changed: number[]): number[] {
    const lost = this.hit !== NO_CELL;
    if (!lost && !this.#isWon()) return changed;

    this.status = lost ? 'lost' : 'won';
    const [moved] = changed;
    const { looks, counts } = this;
    for (let index = 0; index < looks.length; index++) {
      const look = (lost ? lookAfterLoss : lookAfterWin)(looks[index], counts[index]);
      if (look === looks[index]) continue;
      looks[index] = look;
      // Taking off a wrong flag can win by flags, and that cell is already listed.
      if (index !== moved) changed.push(index);
    }
    if (!lost) {
      this.flags = this.mines;
      this.opened = looks.length - this.mines;
    }
    return changed;
  }

  #isWon(): boolean {
    // A layout that was solved from the start has no game in it.
    if (this.layout && isCleared(this.layout)) return false;
    if (this.opened === this.looks.length - this.mines) return true;
    // Flags win only once a cell is open; before that, the mines may not be placed yet.
    return (
      this.#rules.winByFlags &&
      this.opened > 0 &&
      !this.minesLeft &&
      this.flaggedMines === this.mines
    );
  }
}

function lookAfterWin(_look: number, count: number): number {
  return count === MINE ? FLAG : count;
}

function lookAfterLoss(look: number, count: number): number {
  if (count === MINE) return canOpen(look) ? MINE : look;
  return look === FLAG ? WRONG_FLAG : look;
}
