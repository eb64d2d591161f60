import { COVERED, MINE } from '../../engine/cell.js';
import { NO_CELL, positionOf } from '../../engine/grid.js';
import { countMines, type Layout } from '../../engine/layout.js';
import { listenToGridKeys } from '../../input/grid-keys.js';
import { PointerInput } from '../../input/pointer-input.js';
import { Board } from '../../view/board.js';
import type { FeatureContext } from '../feature.js';
import { BLANK, MINES, OPEN, type Draft } from './draft.js';

type Context = Pick<FeatureContext, 'table' | 'screen'>;

/** The board of the editor. What would reveal a cell paints it, and what would flag it lays a mine. */
export class DrawingBoard {
  brush = MINES;
  readonly board: Board;
  readonly #context: Context;
  readonly #draft: Draft;
  readonly #onPaint: () => void;
  /** A drag paints all its cells as it did the first: with the brush, or blank. */
  #stroke: { kind: number; last: number } | undefined;
  /** Whether a key has painted the cell in focus, whose new name is known after the next draw. */
  #isToBeRead = false;
  #counts: Uint8Array = new Uint8Array();
  #looks = this.#counts;
  #layout: Layout | undefined;

  constructor(context: Context, draft: Draft, onPaint: () => void) {
    this.#context = context;
    this.#draft = draft;
    this.#onPaint = onPaint;
    const board = (this.board = new Board(() => context.screen.update()));
    board.viewport.connect();

    listenToGridKeys(board, (key, index) => {
      if (key !== 'activate' && key !== 'mark') return;
      this.#toggle(index, key === 'mark' ? MINES : this.brush);
      this.#isToBeRead = true;
    });
    const pointers: PointerInput = new PointerInput(board, {
      // The left button has painted by the time that it is released.
      act: (action, index) => action === 'mark' && this.#toggle(index, MINES) > BLANK,
      canMark: () => true,
      clickAction: () => 'reveal',
      tap: (index) => this.#toggle(index, this.brush),
      hold: (index) => this.#toggle(index, MINES),
      pinch: (factor, centre) => board.viewport.zoom(factor, centre),
      startHoldTimer: (callback) => {
        const timer = setTimeout(callback, context.table.config.settings.holdMs);
        return () => clearTimeout(timer);
      },
      pressChanged: () => {
        const { press } = pointers;
        if (press?.action === 'reveal') this.#drag(press.index);
        else this.#stroke = undefined;
      },
    });
  }

  /** Call once the board is in the DOM. Covered cells show their numbers too. */
  draw(layout: Layout): void {
    const { words } = this.#context.screen;
    const { settings } = this.#context.table.config;
    const { t, cellNames: names } = words;
    const { rows, cols, start } = layout;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#counts = countMines(layout, layout.isMine);
      this.#looks = this.#counts.map((count, index) =>
        count === MINE || this.#draft.at(index) === OPEN ? count : COVERED,
      );
    }
    const looks = this.#looks;
    const decorate = (index: number) => {
      const text = String(this.#counts[index] || '');
      if (index === start) return [{ part: 'start', label: t('start') }];
      return looks[index] === COVERED && text
        ? [{ part: 'numbered', label: text, content: text }]
        : [];
    };
    this.board.viewport.configure(settings);
    this.board.draw({ rows, cols, looks, names, label: t('board', { rows, cols }), decorate });
    if (this.#isToBeRead) this.#context.screen.say(this.board.tabStop!.getAttribute('aria-label')!);
    this.#isToBeRead = false;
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
