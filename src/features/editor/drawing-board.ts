import { COVERED, FLAG, MINE, WRONG_FLAG } from '../../engine/cell.js';
import { neighbours, NO_CELL, positionOf } from '../../engine/grid.js';
import { onGridKey } from '../../input/grid-keys.js';
import { PointerInput } from '../../input/pointer-input.js';
import { Board } from '../../view/board.js';
import type { FeatureContext } from '../feature.js';
import { BLANK, FLAGS, holdsMine, MINES, OPEN, START, WRONG_FLAGS, type Draft } from './draft.js';

const LOOKS: Partial<Record<number, number>> = {
  [MINES]: MINE,
  [FLAGS]: FLAG,
  [WRONG_FLAGS]: WRONG_FLAG,
};

/** The board of the editor. What would reveal a cell paints it, and what would flag it lays a mine. */
export class DrawingBoard {
  brush = MINES;
  readonly board: Board;
  readonly #context: FeatureContext;
  readonly #draft: Draft;
  readonly #onPaint: () => void;
  readonly #pointers: PointerInput;
  #watching: AbortController | undefined;
  /** A drag paints all its cells as it did the first: with the brush, or blank. */
  #stroke: { kind: number; last: number } | undefined;
  /** Whether a key has painted the cell in focus, whose new name is known after the next draw. */
  #isToBeRead = false;

  constructor(context: FeatureContext, draft: Draft, onPaint: () => void) {
    this.#context = context;
    this.#draft = draft;
    this.#onPaint = onPaint;
    const board = (this.board = new Board(() => context.screen.update()));
    board.viewport.connect();

    board.grid.addEventListener('keydown', (event) =>
      onGridKey(board, event, (key, index) => {
        if (key !== 'activate' && key !== 'mark') return;
        this.#toggle(index, key === 'mark' ? MINES : this.brush);
        this.#isToBeRead = true;
      }),
    );
    const pointers: PointerInput = new PointerInput(board, {
      // The left button has painted by the time that it is released.
      act: (action, index) => action === 'mark' && this.#toggle(index, MINES) > BLANK,
      canMark: () => true,
      clickAction: () => 'reveal',
      tap: (index) => this.#toggle(index, this.brush),
      hold: (index) => this.#toggle(index, MINES),
      pinch: (factor, centre) => board.viewport.zoom(factor, centre),
      startHoldTimer: (callback, ms = context.table.config.settings.holdMs) => {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
      pressChanged: () => {
        const { press } = pointers;
        if (press?.action === 'reveal') this.#drag(press.index);
        else this.#stroke = undefined;
      },
    });
    this.#pointers = pointers;
  }

  /** Call once the board is in the DOM. It looks only at the cells in view, whatever the size. */
  draw(): void {
    if (!this.#watching) this.#pointers.watchPage((this.#watching = new AbortController()).signal);
    const draft = this.#draft;
    const { t, cellNames: names } = this.#context.screen.words;
    const { cellSize, holdMs } = this.#context.table.config.settings;
    const { rows, cols } = draft.size;
    const countAt = (index: number) =>
      neighbours(draft.size, index).filter((each) => holdsMine(draft.at(each))).length;
    const lookAt = (index: number) => {
      const kind = draft.at(index);
      return kind === OPEN ? countAt(index) : (LOOKS[kind] ?? COVERED);
    };
    const placeOf = (index: number) => this.#context.screen.words.position(draft.size, index);
    // Covered cells show their numbers too.
    const decorate = (index: number) => {
      const kind = draft.at(index);
      if (kind === START) return [{ part: 'start', label: t('start') }];
      const text = kind === BLANK && String(countAt(index) || '');
      return text ? [{ part: 'numbered', label: text, content: text }] : [];
    };
    this.board.viewport.configure({ cellSize, holdMs, fit: 'auto', pinches: true });
    this.board.draw({
      rows,
      cols,
      lookAt,
      names,
      label: t('board', { rows, cols }),
      decorate,
      placeOf,
    });
    if (this.#isToBeRead) this.#context.screen.say(this.board.tabStop!.getAttribute('aria-label')!);
    this.#isToBeRead = false;
  }

  close(): void {
    (this.#watching ??= new AbortController()).abort();
    this.board.viewport.disconnect();
  }

  /** Returns what the cell has become. */
  #toggle(index: number, brush: number): number {
    this.#draft.beginStep();
    if (index === NO_CELL) return BLANK;
    const kind = this.#draft.at(index) === brush ? BLANK : brush;
    this.#draft.paint(index, kind);
    this.#onPaint();
    return kind;
  }

  /** A quick drag jumps over cells, so the line from the last one is filled in. */
  #drag(index: number): void {
    const draft = this.#draft;
    const stroke = (this.#stroke ??= { kind: this.#toggle(index, this.brush), last: index });
    const from = positionOf(draft.size, stroke.last === NO_CELL ? index : stroke.last);
    const to = positionOf(draft.size, (stroke.last = index));
    if (index === NO_CELL) return;
    const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
    for (let step = 0; step <= steps; step++) {
      const along = (a: number, b: number) => Math.round(a + ((b - a) * step) / (steps || 1));
      draft.paint(along(from.row, to.row) * draft.size.cols + along(from.col, to.col), stroke.kind);
    }
    this.#onPaint();
  }
}
