import { clamp, positionOf, type Size } from '../engine/grid.js';
import { createPart } from './dom.js';

/** Zooming stops at cells of these sizes, in CSS pixels. The lower is WCAG's smallest target. */
const SMALLEST_CELL = 24;
const LARGEST_CELL = 72;

/** Cells kept beyond each edge, so that a pan has something to show before it is redrawn. */
const OVERSCAN = 2;

/** A board with more rows than this scrolls up and down as well as sideways. */
const TALL_ROWS = 24;

/** The window onto a board: its size, its scrolling and its zoom. Styles do the fitting. */
export class Viewport {
  /** The outermost element of the board. */
  readonly element = createPart('field');
  /** Whether the zoom buttons have a use. */
  canZoom = false;

  readonly #scroller = createPart('viewport');
  readonly #grid: HTMLElement;
  readonly #onScroll: () => void;
  readonly #onResize: () => void;
  #resizes: ResizeObserver | undefined;
  #size: Size = { rows: 1, cols: 1 };
  /** The zoomed cell size, unrounded so that a slow pinch adds up; 0 when not zoomed. */
  #zoomed = 0;
  /** Where zooming out stops: a board that began with smaller cells can return to them. */
  #smallest = SMALLEST_CELL;
  #range: number[] | undefined;

  constructor(grid: HTMLElement, onScroll: () => void, onResize: () => void) {
    const scroller = this.#scroller;
    this.#grid = grid;
    this.#onScroll = () => {
      this.#range = undefined;
      onScroll();
    };
    // Some browsers make any scroller a tab stop, and the board already has one.
    scroller.tabIndex = -1;
    scroller.append(grid);
    this.element.append(scroller);
    scroller.addEventListener('scroll', this.#onScroll);
    this.#onResize = () => {
      const overflows =
        grid.offsetWidth > scroller.clientWidth + 1 ||
        grid.offsetHeight > scroller.clientHeight + 1;
      this.#onScroll();
      if (this.canZoom === (overflows || this.#zoomed > 0)) return;
      this.canZoom = !this.canZoom;
      onResize();
    };
  }

  /** The top, bottom, left and right of the cells in view, and their size. Measured once a scroll. */
  get range(): number[] {
    return (this.#range ??= this.#measureRange());
  }

  #measureRange(): number[] {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.#scroller;
    const cell = this.#cellSize;
    const span = (start: number, length: number, count: number) => [
      clamp(Math.floor(start / cell) - OVERSCAN, 0, count),
      clamp(Math.ceil((start + length) / cell) + OVERSCAN, 0, count),
    ];
    return [
      ...span(scrollTop, clientHeight, this.#size.rows),
      ...span(scrollLeft, clientWidth, this.#size.cols),
      cell,
    ];
  }

  get #cellSize(): number {
    // The grid's least height is one cell. Unlike its width, it is not rounded.
    return parseFloat(getComputedStyle(this.#grid).minHeight) || SMALLEST_CELL;
  }

  /** `host` is an element in the page that the board is in, or is about to be. */
  connect(host: Element = this.element): void {
    // Observing anew reports at once, and a move in the DOM has reset the scroll position.
    this.disconnect();
    // An observer from another window than the board's reports errors to that window.
    const page = host.ownerDocument.defaultView ?? window;
    this.#resizes = new page.ResizeObserver(this.#onResize);
    this.#resizes.observe(this.#scroller);
    this.#resizes.observe(this.#grid);
  }

  disconnect(): void {
    this.#resizes?.disconnect();
  }

  /** Takes on a board of another size, unzoomed. */
  fit({ rows, cols }: Size): void {
    this.#size = { rows, cols };
    this.#range = undefined;
    this.element.classList.toggle('tall', rows > TALL_ROWS);
    this.element.style.setProperty('--rows', String(rows));
    this.element.style.setProperty('--cols', String(cols));
    this.#resetZoom();
    // Scrolling forces a layout, which a first board does not need.
    if (this.canZoom) this.#scroller.scrollTo(0, 0);
  }

  /** Takes the player's settings. A `cellSize` of 0 fits the board to its container. */
  configure({ cellSize, holdMs }: { cellSize: number; holdMs: number }, pinches = true): void {
    // A board that does not zoom leaves the pinch to the page.
    this.#scroller.style.touchAction = pinches ? '' : 'manipulation';
    const { style } = this.element;
    const chosen = cellSize ? `${cellSize}px` : 'initial';
    if (chosen !== style.getPropertyValue('--chosen')) this.#resetZoom();
    style.setProperty('--chosen', chosen);
    style.setProperty('--hold', `${holdMs}ms`);
  }

  #resetZoom(): void {
    this.#zoomed = 0;
    this.element.style.removeProperty('--zoomed');
    this.#scroller.style.height = '';
  }

  /** Zooms around a point of the window, by default the middle of the view. */
  zoom(factor: number, centre?: { x: number; y: number }): void {
    const scroller = this.#scroller;
    const { left, top, width, height } = scroller.getBoundingClientRect();
    const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = scroller;
    // Shares of the view hold under a host's transform or zoom, where window pixels do not.
    const x = offsetWidth * (centre ? (centre.x - left) / width : 0.5);
    const y = offsetHeight * (centre ? (centre.y - top) / height : 0.5);
    const before = this.#cellSize;
    if (!this.#zoomed) {
      this.#smallest = Math.min(SMALLEST_CELL, before);
      // The view keeps its height, or the zoom buttons would move from under the finger.
      scroller.style.height = `${offsetHeight}px`;
    }
    this.#zoomed = clamp((this.#zoomed || before) * factor, this.#smallest, LARGEST_CELL);
    const after = Math.round(this.#zoomed);
    this.element.style.setProperty('--zoomed', `${after}px`);
    scroller.scrollTo(
      ((scrollLeft + x) * after) / before - x,
      ((scrollTop + y) * after) / before - y,
    );
    this.#onScroll();
  }

  /** Brings a cell that is out of view to the middle, and leaves the page where it is. */
  show(index: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const { row, col } = positionOf(this.#size, index);
    const cell = this.#cellSize;
    const offset = (place: number, start: number, length: number) =>
      place * cell >= start && (place + 1) * cell <= start + length
        ? start
        : (place + 0.5) * cell - length / 2;
    this.#scroller.scrollTo(
      offset(col, scrollLeft, clientWidth),
      offset(row, scrollTop, clientHeight),
    );
    this.#onScroll();
  }
}
