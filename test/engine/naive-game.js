/** The rules written the slow, obvious way, with an object for each cell and no shared code. */
export class NaiveGame {
  status = 'ready';

  constructor({ rows, cols, mines, questionMarks, flagLimit, winByFlags }) {
    Object.assign(this, { mines, questionMarks, flagLimit, winByFlags });
    this.cells = Array.from({ length: rows * cols }, (_, index) => ({
      row: Math.floor(index / cols),
      col: index % cols,
      isMine: false,
      state: 'covered',
    }));
    for (const cell of this.cells) {
      cell.around = this.cells.filter(
        ({ row, col }) => Math.max(Math.abs(row - cell.row), Math.abs(col - cell.col)) === 1,
      );
    }
  }

  placeMines(isMine) {
    this.cells.forEach((cell, index) => (cell.isMine = Boolean(isMine[index])));
    for (const cell of this.cells) cell.count = cell.around.filter((near) => near.isMine).length;
  }

  get minesLeft() {
    return this.mines - this.cells.filter(({ state }) => state.endsWith('flag')).length;
  }

  get isOver() {
    return this.status === 'won' || this.status === 'lost';
  }

  /** As `cellAt` gives them. */
  get visible() {
    return this.cells.map(({ state, count }) => (state === 'open' ? { state, count } : { state }));
  }

  play(action, cell) {
    if (this.isOver) return;
    if (action === 'mark') this.#mark(cell);
    else if (action === 'reveal') this.#open(cell);
    else if (cell.state === 'open') {
      const flags = cell.around.filter(({ state }) => state === 'flag');
      if (flags.length === cell.count) for (const near of cell.around) this.#open(near);
    }
    this.#judge();
  }

  #mark(cell) {
    if (cell.state === 'flag') cell.state = this.questionMarks ? 'question' : 'covered';
    else if (cell.state === 'question') cell.state = 'covered';
    else if (cell.state === 'covered' && (!this.flagLimit || this.minesLeft > 0)) {
      cell.state = 'flag';
    }
  }

  #open(cell) {
    if (cell.state !== 'covered' && cell.state !== 'question') return;
    this.status = 'playing';
    const isFirstHit = this.cells.every(({ state }) => state !== 'exploded');
    cell.state = cell.isMine ? (isFirstHit ? 'exploded' : 'mine') : 'open';
    if (!cell.isMine && cell.count === 0) for (const near of cell.around) this.#open(near);
  }

  #judge() {
    const { cells } = this;
    const isCleared = cells.every(({ isMine, state }) => isMine || state === 'open');
    const isFlagged =
      cells.some(({ state }) => state === 'open') &&
      cells.every(({ isMine, state }) => isMine === (state === 'flag'));

    if (cells.some(({ state }) => state === 'exploded')) {
      this.status = 'lost';
      for (const cell of cells) {
        if (cell.state === 'flag') cell.state = cell.isMine ? 'flag' : 'wrong-flag';
        else if (cell.isMine && cell.state !== 'exploded') cell.state = 'mine';
      }
    } else if (isCleared || (this.winByFlags && isFlagged)) {
      this.status = 'won';
      this.wonByFlags = !isCleared;
      for (const cell of cells) cell.state = cell.isMine ? 'flag' : 'open';
    }
  }

  get measures() {
    const isOpen = ({ state }) => state === 'open';
    const safe = this.cells.filter(({ isMine }) => !isMine);
    const zeros = safe.filter(({ count }) => count === 0);
    const inland = safe.filter((cell) => ![cell, ...cell.around].some((c) => zeros.includes(c)));
    const openings = connectedGroups(zeros);
    const solved = openings.filter((group) =>
      group.every((zero) => isOpen(zero) && zero.around.every(isOpen)),
    );
    return {
      bbbv: openings.length + inland.length,
      bbbvSolved: solved.length + inland.filter(isOpen).length,
      openings: openings.length,
      islands: connectedGroups(inland).length,
    };
  }
}

function connectedGroups(cells) {
  let groups = [];
  for (const cell of cells) {
    const touching = groups.filter((group) => group.some((near) => cell.around.includes(near)));
    groups = [...groups.filter((group) => !touching.includes(group)), [cell, ...touching.flat()]];
  }
  return groups;
}
