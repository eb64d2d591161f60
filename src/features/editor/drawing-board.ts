import { COVERED, FLAG, MINE, WRONG_FLAG } from '../../engine/cell.js';
import { neighbours, NO_CELL, positionOf } from '../../engine/grid.js';
import { onGridKey } from '../../input/grid-keys.js';
import { PointerInput } from '../../input/pointer-input.js';
import { watchPage } from '../../input/watch-page.js';
import { Board } from '../../view/board.js';
import { showEdges } from '../../view/edges.js';
import { zoom } from '../../view/zoom.js';
import type { FeatureContext } from '../feature.js';
import { BLANK, FLAGS, holdsMine, MINES, OPEN, START, WRONG_FLAGS, type Draft } from './draft.js';

const LOOKS: Partial<Record<number, number>> = {
  [MINES]: MINE,
  [FLAGS]: FLAG,
  [WRONG_FLAGS]: WRONG_FLAG,
};

interface Painter {
  brush(): number;
  onPaint(): void;
}

/** The board of the editor. What would reveal a cell paints it, and what would flag it lays a mine. */
export function drawingBoard({ table, screen }: FeatureContext, draft: Draft, painter: Painter) {
  const board = new Board(() => screen.update());
  showEdges(board.viewport);
  board.viewport.connect();
  let watching: AbortController | undefined;
  /** A drag paints all its cells as it did the first: with the brush, or blank. */
  let stroke: { kind: number; last: number } | undefined;
  /** Whether to read out the cell in focus after the next draw, since a key has painted it. */
  let isToBeRead = false;

  board.grid.addEventListener('keydown', (event) =>
    onGridKey(board, event, table.config.settings, (key, index) => {
      if (key !== 'activate' && key !== 'mark') return;
      toggle(index, key === 'mark' ? MINES : painter.brush());
      isToBeRead = true;
    }),
  );
  const pointers: PointerInput = new PointerInput(board, {
    // The left button has painted by the time that it is released.
    act: (action, index) => action === 'mark' && toggle(index, MINES) > BLANK,
    canMark: () => true,
    clickAction: () => 'reveal',
    tap: (index) => toggle(index, painter.brush()),
    hold: (index) => toggle(index, MINES),
    pinch: (factor, centre) => zoom(board.viewport, factor, centre),
    startHoldTimer(callback, ms = table.config.settings.holdMs) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    pressChanged() {
      const { press } = pointers;
      if (press?.action === 'reveal') drag(press.index);
      else stroke = undefined;
    },
  });

  /** Returns what the cell has become. */
  function toggle(index: number, brush: number): number {
    draft.beginStep();
    if (index === NO_CELL) return BLANK;
    const kind = draft.at(index) === brush ? BLANK : brush;
    draft.paint(index, kind);
    painter.onPaint();
    return kind;
  }

  /** A quick drag jumps over cells, so the line from the last one is filled in. */
  function drag(index: number): void {
    stroke ??= { kind: toggle(index, painter.brush()), last: index };
    const from = positionOf(draft.size, stroke.last === NO_CELL ? index : stroke.last);
    const to = positionOf(draft.size, (stroke.last = index));
    if (index === NO_CELL) return;
    const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
    for (let step = 0; step <= steps; step++) {
      const along = (a: number, b: number) => Math.round(a + ((b - a) * step) / (steps || 1));
      draft.paint(along(from.row, to.row) * draft.size.cols + along(from.col, to.col), stroke.kind);
    }
    painter.onPaint();
  }

  const countAt = (index: number) =>
    neighbours(draft.size, index).filter((each) => holdsMine(draft.at(each))).length;

  function lookAt(index: number): number {
    const kind = draft.at(index);
    return kind === OPEN ? countAt(index) : (LOOKS[kind] ?? COVERED);
  }

  /** Marks the start cell, and shows the numbers of covered cells too. */
  function decorate(index: number) {
    const kind = draft.at(index);
    if (kind === START) return [{ part: 'start', label: screen.words.t('start') }];
    const text = kind === BLANK && String(countAt(index) || '');
    return text ? [{ part: 'numbered', label: text, content: text }] : [];
  }

  /** Call once the board is in the DOM. Only the cells in view are drawn, whatever the size. */
  function draw(): void {
    if (!watching) watchPage(pointers, board.grid, (watching = new AbortController()).signal);
    const { t, cellNames: names } = screen.words;
    const { cellSize, holdMs } = table.config.settings;
    const { rows, cols } = draft.size;
    const label = t('board', { rows, cols });
    const placeOf = (index: number) => screen.words.position(positionOf(draft.size, index));
    board.viewport.configure({ cellSize, holdMs, fit: 'auto', pinches: true });
    board.draw({ rows, cols, lookAt, names, label, decorate, placeOf });
    if (isToBeRead) screen.say(board.tabStop!.getAttribute('aria-label')!);
    isToBeRead = false;
  }

  function close(): void {
    (watching ??= new AbortController()).abort();
    board.viewport.disconnect();
  }

  return { element: board.viewport.element, draw, close };
}
