import { COVERED, EXPLODED } from '../engine/cell.js';
import { NO_CELL, type Size } from '../engine/grid.js';
import type { Orientation } from '../engine/orientation.js';
import { CellView, createBlankCell, type Decoration } from './cell.js';
import { createDiv, createPart, setAttributes } from './dom.js';
import { prefersStillness } from './motion.js';
import { Strip, type Slot } from './strip.js';
import { Viewport } from './viewport.js';

/** All that the board draws. None of it says anything about a covered cell. */
export interface BoardPicture extends Size {
  lookAt(index: number): number;
  /** The grid's accessible name. */
  readonly label: string;
  /** How to play, for a screen reader. */
  readonly description?: string;
  readonly isReadonly?: boolean;
  /** Words for a cell's row and column. Not every screen reader speaks their indices. */
  placeOf(index: number): string;
  /** The accessible name of each look. */
  readonly names: readonly string[];
  decorate(index: number): readonly Decoration[];
}

interface RowView extends Slot {
  readonly cells: Strip<CellView>;
  /** Where the row's last cell ends, in pixels; 0 if the whole board is in the DOM. */
  end: number;
}

/** Drawing the hundred flags or mines of a game's end in one frame would delay the result. */
const PICTURES_A_FRAME = 12;

/** The ARIA grid of cells, with one tab stop. A large board keeps only what is in view. */
export class Board {
  readonly grid = createPart('board', { role: 'grid' });
  readonly viewport: Viewport;
  /** Lies exactly over the whole board. */
  readonly effects = createDiv('effects');
  /** How the cells in the DOM lie. The viewport's own may be ahead of it, until the next draw. */
  orientation!: Orientation;
  #picture!: BoardPicture;
  #rows!: Strip<RowView>;
  #cursor = 0;
  /** The previous cursor stays in the DOM: removing it as the focus leaves confuses screen readers. */
  #cursorBefore = 0;
  #tabStop: HTMLElement | undefined;
  /** What the rows and cells in the DOM were last arranged for. */
  #arrangement = '';
  /** Whether the size has changed since the last draw. */
  #isStale = true;
  /** Whether the keyboard has ever focused the board. Until then only the tab stop has a description. */
  #isReadByKeys = false;
  /** Whether the cursor has moved since the board took the focus. */
  #hasBeenTravelled = false;
  #isSpreading = false;
  #nextFrame = 0;

  /** `onResize` is called when the board may have begun or ceased to overflow. */
  constructor(onResize: () => void) {
    this.viewport = new Viewport(this.grid, this.effects, () => this.#showMore(), onResize);
    this.viewport.element.addEventListener('focusin', ({ target }) => {
      const index = this.indexOf(target as Element);
      // A click between cells or on the scrollbar focuses the scroller, where no key would play.
      if (index === NO_CELL) this.#tabStop?.focus({ preventScroll: true });
      else this.cursor = index;
      if (this.#isReadByKeys || !this.#tabStop?.matches(':focus-visible')) return;
      this.#isReadByKeys = true;
      this.#describe();
    });
    this.grid.addEventListener('focusout', ({ relatedTarget }) => {
      if (this.grid.contains(relatedTarget as Node)) return;
      this.#hasBeenTravelled = false;
      if (!this.#isStale) this.#describe();
    });
  }

  /** Whether the viewport has been turned since the cells were drawn. */
  get needsTurning(): boolean {
    return !this.#isStale && this.orientation.isTurned !== this.viewport.orientation.isTurned;
  }

  /** The cell that holds the tab stop. It is always in the DOM. */
  get cursor(): number {
    return this.#cursor;
  }

  set cursor(index: number) {
    if (index !== this.#cursor) {
      if (!this.#isReadByKeys) this.#cellView(this.#cursor)?.describe('');
      this.#hasBeenTravelled = this.grid.matches(':focus-within');
      this.#cursorBefore = this.#cursor;
    }
    this.#cursor = index;
    this.#showMore();
  }

  /** Sets the size and empties the grid. Layout is cheap until `draw` adds the cells. */
  resize({ rows, cols }: Size): void {
    const { size } = this.viewport;
    if (rows === size.rows && cols === size.cols) return;
    this.#isStale = true;
    this.grid.replaceChildren();
    this.viewport.fit({ rows, cols });
  }

  /**
   * Brings the cells in the DOM up to date. Each compares its look with what it shows, so the
   * cost follows the view, never the board, and only changed cells are written.
   */
  draw(picture: BoardPicture): void {
    const previous = this.#picture as BoardPicture | undefined;
    this.#picture = picture;
    this.resize(picture);
    if (this.#isStale || this.needsTurning) this.#rebuild();
    if (picture.label !== previous?.label) this.grid.setAttribute('aria-label', picture.label);
    if (picture.isReadonly !== previous?.isReadonly)
      this.grid.ariaReadOnly = picture.isReadonly ? 'true' : null;
    if (picture.names !== previous?.names || picture.description !== previous.description)
      this.#arrangement = '';
    this.#arrange();
    this.#paint();
  }

  /** Moves the focus to a cell as a key does: with a focus ring, and scrolled into view. */
  focus(index = this.#cursor): void {
    // Out of view, the cell in focus would be recycled before the next one could take over.
    this.viewport.show(this.#cursor);
    this.cursor = index;
    // In Firefox, a cell that the mouse focused gets its ring only by being focused anew.
    if (this.#tabStop!.matches(':focus:not(:focus-visible)')) this.#tabStop!.blur();
    this.#tabStop!.focus({ preventScroll: true, focusVisible: true });
    this.#tabStop!.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.#showMore();
  }

  focusInPlace(index: number): void {
    this.cursor = index;
    this.#tabStop!.focus({ preventScroll: true });
  }

  /** The element that takes the focus for the board. */
  get tabStop(): HTMLElement | undefined {
    return this.#tabStop;
  }

  /** Lets the pictures of the next draw appear over a few frames. The cells' states do not wait. */
  spreadPictures(): void {
    this.#isSpreading = !this.viewport.isWindowed && !prefersStillness();
  }

  indexOf(element: Element | null | undefined): number {
    const cell = element?.closest('[role=gridcell]');
    if (!cell || !this.grid.contains(cell)) return NO_CELL;
    const row = Number(cell.parentElement!.getAttribute('aria-rowindex'));
    return this.orientation.indexAt(row - 1, Number(cell.getAttribute('aria-colindex')) - 1);
  }

  /** Asks the browser what lies at a point, so that no transform or zoom can misdirect a click. */
  indexAtPoint(x: number, y: number): number {
    const hit = (this.grid.getRootNode() as Partial<ShadowRoot>).elementFromPoint?.(x, y);
    if (hit?.parentNode !== this.grid) return this.indexOf(hit);
    // The point is on a row but in no cell, as in the corner between rounded ones.
    const distance = (cell: Element) => {
      const { left, top, width, height } = cell.getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top + height / 2 - y);
    };
    return this.indexOf([...hit.children].reduce((a, b) => (distance(a) < distance(b) ? a : b)));
  }

  /**
   * Sets each cell's `aria-description` to its row and column. The tab stop's also says how to play,
   * and is set before the focus arrives, because one that is set on arrival is read twice.
   */
  #describe(): void {
    const { placeOf, description } = this.#picture;
    const arrival = this.#hasBeenTravelled ? NO_CELL : this.#cursor;
    const describe = (cell: CellView, index: number) =>
      cell.describe([placeOf(index), index === arrival && description].filter(Boolean).join('. '));
    if (!this.#isReadByKeys) return describe(this.#cellView(this.#cursor)!, this.#cursor);
    this.#rows.items.forEach(({ cells }, row) =>
      cells.items.forEach((cell, col) => {
        describe(cell, this.orientation.indexAt(row, col));
        if (this.viewport.isWindowed) cell.spellIndices(row, col);
      }),
    );
  }

  #cellView(index: number): CellView | undefined {
    const { row, col } = this.orientation.positionOf(index);
    return this.#rows.items.get(row)?.cells.items.get(col);
  }

  #rebuild(): void {
    // This may take the focus from a cell, whose listener must still find the old rows.
    this.grid.replaceChildren();
    const { names } = this.#picture;
    const { rows, cols } = (this.orientation = this.viewport.orientation);
    const blank = createBlankCell(names[COVERED]);
    const createCell = () => new CellView(blank, names[COVERED]);
    // A board that has only turned keeps its cursor.
    if (this.#isStale) this.#cursor = this.#cursorBefore = this.orientation.indexAt(0, 0);
    this.#isStale = false;
    setAttributes(this.grid, { 'aria-rowcount': rows, 'aria-colcount': cols });
    this.#arrangement = '';
    this.#rows = new Strip(this.grid, 'row', () => {
      const element = createPart('row', { role: 'row' });
      return { element, gap: 0, end: 0, cells: new Strip(element, 'col', createCell) };
    });
  }

  #showMore(): void {
    if (!this.#isStale && !this.needsTurning && this.#arrange()) this.#paint();
  }

  /** Puts the rows and cells that are needed in the DOM. Returns whether anything had to be done. */
  #arrange(): boolean {
    const { rows, cols } = this.orientation;
    const range = this.viewport.isWindowed ? this.viewport.range : [0, rows, 0, cols, 0];
    const arrangement = [range, this.#cursor].join();
    if (arrangement === this.#arrangement) return false;
    this.#arrangement = arrangement;

    const [top, bottom, left, right, pitch] = range;
    const pinned = [this.#cursor, this.#cursorBefore].map((index) =>
      this.orientation.positionOf(index),
    );
    this.#rows.show(
      top,
      bottom,
      pinned.map(({ row }) => row),
      pitch,
    );
    for (const [row, view] of this.#rows.items) {
      const cols = pinned.filter((place) => place.row === row).map(({ col }) => col);
      // The Orca screen reader falls silent if any cell is removed from the focused row.
      if (cols.length && this.#isReadByKeys) cols.push(...view.cells.items.keys());
      const end = view.cells.show(left, right, cols, pitch);
      if (end !== view.end) view.element.style.width = `${(view.end = end)}px`;
    }

    const tabStop = this.#cellView(this.#cursor)!.element;
    if (tabStop !== this.#tabStop) {
      if (this.#tabStop) this.#tabStop.tabIndex = -1;
      (this.#tabStop = tabStop).tabIndex = 0;
    }
    this.#describe();
    return true;
  }

  #paint(): void {
    const picture = this.#picture;
    const { names } = picture;
    let pictures = 0;
    this.#rows.items.forEach(({ cells }, row) =>
      cells.items.forEach((cell, col) => {
        const index = this.orientation.indexAt(row, col);
        const look = picture.lookAt(index);
        const mayDraw = !this.#isSpreading || pictures < PICTURES_A_FRAME || look === EXPLODED;
        if (cell.paint(look, names[look], picture.decorate(index), mayDraw)) pictures++;
      }),
    );
    this.#isSpreading &&= pictures > PICTURES_A_FRAME;
    if (!this.#isSpreading || this.#nextFrame) return;
    // The timeout waits until the frame has been painted.
    const next = () => {
      this.#nextFrame = 0;
      this.#paint();
    };
    this.#nextFrame = requestAnimationFrame(() => setTimeout(next));
  }
}
