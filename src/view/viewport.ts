import { clamp, type Size } from '../engine/grid.js';
import { Orientation } from '../engine/orientation.js';
import { createDiv, createPart } from './dom.js';

/** WCAG's smallest target, in CSS pixels. Cells are smaller only to show more of a board whole. */
export const SMALLEST_CELL = 24;

/** A board of up to this many cells is all in the DOM, and can be zoomed out until all of it shows. */
const WHOLE_BOARD_CELLS = 2000;

/** A larger board pans even under `fit="contain"`. */
const CONTAINED_CELLS = 10_000;

/** Cells kept beyond each edge, so that a pan has something to show before it is redrawn. */
const OVERSCAN = 2;

/** A board with more rows than this is not fitted to the height of the window. */
const TALL_ROWS = 30;

/** A view of this height is enough for any board that pans. */
const AMPLE_HEIGHT = 16 * SMALLEST_CELL;

export interface ViewportSettings {
  /** In CSS pixels; 0 fits the board to its box. */
  cellSize: number;
  holdMs: number;
  fit: 'auto' | 'contain';
  /** Whether a pinch zooms the board. If not, it is left to the page. */
  pinches: boolean;
}

export interface Room {
  cell: number;
  cellsInView: number;
  /** The cell size at which the whole board would show. */
  wholeCell: number;
  /** Whether the view lacks height for the board. */
  isShort: boolean;
}

/** The window onto a board: its size and its scrolling. Styles do the fitting, and `zoom.ts` the zoom. */
export class Viewport {
  /** The outermost element of the board. */
  readonly element = createPart('field');
  /** The board's own size, however it is turned. */
  size: Size = { rows: 0, cols: 0 };
  orientation = new Orientation(this.size);
  /** Whether the zoom buttons have a use. */
  canZoom = false;
  /** The zoomed cell size, unrounded so that a slow pinch adds up; 0 when not zoomed. */
  zoomed = 0;
  /** The size of the cells before the zoom. */
  unzoomed = SMALLEST_CELL;
  /** Hears that other cells may be in view, before they are drawn. */
  onMove: (() => void) | undefined;
  readonly scroller = createPart('viewport');
  readonly grid: HTMLElement;

  readonly #view = createDiv('view');
  readonly #showMore: () => void;
  readonly #onResize: () => void;
  #resizes: ResizeObserver | undefined;
  #settings: ViewportSettings | undefined;
  #range: number[] | undefined;

  /** `overlay` lies over the grid, and has its size. */
  constructor(grid: HTMLElement, overlay: HTMLElement, showMore: () => void, onResize: () => void) {
    const { scroller } = this;
    this.grid = grid;
    this.#showMore = showMore;
    // Some browsers make any scroller a tab stop, and the board already has one.
    scroller.tabIndex = -1;
    scroller.append(grid, overlay);
    this.#view.appendChild(createDiv('pane')).append(scroller);
    this.element.append(this.#view);
    scroller.addEventListener('scroll', () => this.moved());
    this.#onResize = () => {
      const overflows =
        grid.offsetWidth > scroller.clientWidth + 1 ||
        grid.offsetHeight > scroller.clientHeight + 1;
      const isSmall = !this.isContained && this.cellSize < SMALLEST_CELL;
      this.moved();
      if (this.canZoom === (overflows || isSmall || this.zoomed > 0)) return;
      this.canZoom = !this.canZoom;
      onResize();
    };
  }

  /** Whether only the cells in view are in the DOM. */
  get isWindowed(): boolean {
    return this.size.rows * this.size.cols > WHOLE_BOARD_CELLS;
  }

  get isContained(): boolean {
    return this.#settings?.fit === 'contain' && this.size.rows * this.size.cols <= CONTAINED_CELLS;
  }

  /** How the board lies in the view that it has now. */
  get room(): Room {
    const { offsetWidth, offsetHeight } = this.#view;
    const { rows, cols } = this.orientation;
    const cell = this.cellSize;
    const wanted = this.isContained ? Math.min(SMALLEST_CELL, offsetWidth / cols) : cell;
    // A host that limits the board's height means it to scroll.
    const limit = parseFloat(getComputedStyle(this.#view).maxHeight);
    return {
      cell,
      cellsInView: Math.min(cols, offsetWidth / cell) * Math.min(rows, offsetHeight / cell),
      wholeCell: Math.min(offsetWidth / cols, offsetHeight / rows),
      isShort: offsetHeight + 1 < Math.min(rows * wanted, limit, AMPLE_HEIGHT),
    };
  }

  /** The top, bottom, left and right of the cells in view, and their size. Measured once a scroll. */
  get range(): number[] {
    return (this.#range ??= this.#measureRange());
  }

  get cellSize(): number {
    // The styles make the grid's `min-height` one cell. Unlike `offsetWidth`, it is not rounded.
    return parseFloat(getComputedStyle(this.grid).minHeight) || SMALLEST_CELL;
  }

  /** Starts to watch for resizes. `host` is any element of the document that will show the board. */
  connect(host: Element = this.element): void {
    // Observing anew reports at once, and a move in the DOM has reset the scroll position.
    this.disconnect();
    // An observer from another window than the board's reports errors to that window.
    const page = host.ownerDocument.defaultView ?? window;
    this.#resizes = new page.ResizeObserver(this.#onResize);
    this.#resizes.observe(this.scroller);
    this.#resizes.observe(this.grid);
  }

  disconnect(): void {
    this.#resizes?.disconnect();
  }

  /** Takes on a board of another size, unzoomed. */
  fit({ rows, cols }: Size): void {
    const { classList } = this.element;
    this.size = { rows, cols };
    this.turn(false);
    classList.toggle('windowed', this.isWindowed);
    classList.toggle('contain', this.isContained);
    this.resetZoom();
    // Scrolling forces a layout, which a first board does not need.
    if (this.canZoom) this.scroller.scrollTo(0, 0);
  }

  turn(isTurned: boolean): void {
    const { classList, style } = this.element;
    const { rows, cols } = (this.orientation = new Orientation(this.size, isTurned));
    this.#range = undefined;
    classList.toggle('tall', rows > TALL_ROWS);
    style.setProperty('--rows', String(rows));
    style.setProperty('--cols', String(cols));
    // Standing a board upright makes the widget no narrower.
    style.setProperty('--widest-cols', String(Math.max(cols, this.size.cols)));
  }

  configure(settings: ViewportSettings): void {
    const before = this.#settings;
    const { cellSize, holdMs, fit, pinches } = (this.#settings = settings);
    const { classList, style } = this.element;
    if (pinches !== before?.pinches)
      this.scroller.style.touchAction = pinches ? '' : 'manipulation';
    if (holdMs !== before?.holdMs) style.setProperty('--hold', `${holdMs}ms`);
    if (cellSize === before?.cellSize && fit === before.fit) return;
    style.setProperty('--chosen', cellSize ? `${cellSize}px` : 'initial');
    classList.toggle('contain', this.isContained);
    this.resetZoom();
  }

  /** Runs `work`, which may resize the view, without the zoom. Then restores that and the scrolling. */
  keepingPlace(work: () => void): void {
    const { scroller } = this;
    const { style } = this.element;
    const place = this.canZoom && ([scroller.scrollLeft, scroller.scrollTop] as const);
    const zoom = style.removeProperty('--zoomed');
    work();
    style.setProperty('--zoomed', zoom);
    if (place) scroller.scrollTo(...place);
    this.#onResize();
  }

  /**
   * Scrolls the board, never the page, to centre a cell, unless the fraction `share` of the cell is
   * in view already. A `share` above 1 also asks for a margin around the cell.
   */
  show(index: number, share = 1): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const { row, col } = this.orientation.positionOf(index);
    const cell = this.cellSize;
    const offset = (place: number, start: number, length: number) =>
      (place + 1 - share) * cell >= start && (place + share) * cell <= start + length
        ? start
        : (place + 0.5) * cell - length / 2;
    this.scroller.scrollTo(
      offset(col, scrollLeft, clientWidth),
      offset(row, scrollTop, clientHeight),
    );
    this.moved();
  }

  /** Call when other cells may have come into view. */
  moved(): void {
    this.#range = undefined;
    this.onMove?.();
    this.#showMore();
  }

  #measureRange(): number[] {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.scroller;
    const cell = this.cellSize;
    const span = (start: number, length: number, count: number) => [
      clamp(Math.floor(start / cell) - OVERSCAN, 0, count),
      clamp(Math.ceil((start + length) / cell) + OVERSCAN, 0, count),
    ];
    return [
      ...span(scrollTop, clientHeight, this.orientation.rows),
      ...span(scrollLeft, clientWidth, this.orientation.cols),
      cell,
    ];
  }

  resetZoom(): void {
    this.zoomed = 0;
    this.element.style.removeProperty('--zoomed');
  }
}
