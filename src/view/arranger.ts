import { clamp } from '../engine/grid.js';
import type { Viewport } from './viewport.js';

/** From this width, the menu fits around the header and the tools beside the status line. */
const WIDE = 640;

/** The controls go beside the board in a short, wide box, such as a phone on its side. */
const BESIDE = { minWidth: 400, maxHeight: 500, minAspect: 1.4 };

/** Under these heights the menu and the tools fold, if the board needs the space. */
const FOLDED = { stacked: 400, beside: 242 };

/** A board with this many columns tries the wide arrangement first. */
const WIDE_COLS = 20;

/** A board is turned if that shows this many times as much of it, or cells this many times as large. */
const CLEAR_GAIN = 1.2;

/** The controls suit cells of up to this size, and a frame of this width. They grow with both. */
const USUAL = { cell: 40, width: 306 };
const LARGEST_SCALE = 2;

/**
 * Picks which way the board lies, and where the header, the tools and the status line go around it.
 * CSS decides their sizes, and a host may restyle them, so each candidate is applied and measured.
 * The choice depends only on the board and the element's box.
 */
export class Arranger {
  readonly #viewport: Viewport;
  readonly #onArranged: (focused: Element | null) => void;
  #watching: AbortController | undefined;
  #subject = '';
  #size = '';
  #mayTurn = false;
  #labels = '';

  /** `onArranged` gets the element that had the focus, which the new arrangement may have hidden. */
  constructor(viewport: Viewport, onArranged: (focused: Element | null) => void) {
    this.#onArranged = onArranged;
    this.#viewport = viewport;
  }

  /** Call after each render. Arranges again only if `subject`, a key of the content, has changed. */
  update(frame: HTMLElement | undefined, subject: string, mayTurn: boolean): void {
    if (!frame?.isConnected) return;
    if (subject === this.#subject && this.#watching) return this.#fitLabels(frame);
    this.#subject = subject;
    this.#mayTurn = mayTurn;
    this.#arrange(frame);
    if (this.#watching) return;

    const { signal } = (this.#watching = new AbortController());
    // An observer from another window than the frame's reports errors to that window.
    const page = windowOf(frame);
    const refit = () => {
      if (signal.aborted) return;
      if (sizeOf(frame) !== this.#size) this.#viewport.resetZoom();
      this.#arrange(frame);
    };
    // Resizing inside a ResizeObserver raises a "loop" error on the page, so wait for a frame.
    const resizes = new page.ResizeObserver(
      () => sizeOf(frame) !== this.#size && page.requestAnimationFrame(refit),
    );
    resizes.observe(frame);
    signal.addEventListener('abort', () => resizes.disconnect());
    page.addEventListener('resize', refit, { signal });
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  #arrange(frame: HTMLElement): void {
    const viewport = this.#viewport;
    const { rows, cols } = viewport.size;
    const focused = (frame.getRootNode() as ShadowRoot).activeElement;
    const attempt = (isTurned: boolean) => {
      viewport.turn(isTurned);
      return placeControls(frame, viewport);
    };
    viewport.keepingPlace(() => {
      const { cell, cellsInView, width, height } = attempt(false);
      // Each attempt costs a layout, which a wide board that shows whole in a wide window is spared.
      const isWellOff =
        cols > rows &&
        cellsInView > rows * cols - 1 &&
        width > Math.max(height, windowOf(frame).innerHeight);
      if (!this.#mayTurn || rows === cols || isWellOff) return;
      const turned = attempt(true);
      const gain = turned.cellsInView / cellsInView;
      if (!(gain > CLEAR_GAIN || (gain > 0.99 && turned.cell > cell * CLEAR_GAIN))) attempt(false);
    });
    this.#size = sizeOf(frame);
    this.#fitLabels(frame);
    this.#onArranged(focused);
  }

  /** The tools have labels if all of them fit. */
  #fitLabels(frame: HTMLElement): void {
    const tools = frame.querySelector<HTMLElement>('.tools');
    const labels = [
      this.#size,
      frame.className,
      tools?.childElementCount,
      tools?.textContent,
    ].join();
    if (!tools || labels === this.#labels) return;
    this.#labels = labels;
    tools.removeAttribute('data-tight');
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = tools;
    tools.toggleAttribute('data-tight', scrollWidth > clientWidth || scrollHeight > clientHeight);
  }
}

/** Gives the frame the arrangement that suits the board as it lies, and returns its measures. */
function placeControls(frame: HTMLElement, viewport: Viewport) {
  const { innerWidth, innerHeight } = windowOf(frame);
  let scale = 1;
  const attempt = (arrangement: string) => {
    if (frame.dataset.arrangement !== arrangement) frame.dataset.arrangement = arrangement;
    frame.style.setProperty('--px', `${scale}px`);
    const [width, height] = [frame.offsetWidth / scale, frame.offsetHeight / scale];
    return { arrangement, width, height, ...viewport.room };
  };
  if (frame.classList.contains('is-bare')) return attempt('bare');

  const { isContained, size, orientation } = viewport;
  const mayBeWide = Math.max(size.cols, orientation.cols) >= WIDE_COLS && innerWidth >= WIDE;
  let stacked = attempt(mayBeWide ? 'wide' : 'stacked');
  if (isContained)
    scale = clamp(
      Math.min(stacked.cell / USUAL.cell, stacked.width / USUAL.width),
      1,
      LARGEST_SCALE,
    );
  const isWide = stacked.width >= WIDE * scale;
  if (isWide !== mayBeWide || scale > 1) stacked = attempt(isWide ? 'wide' : 'stacked');
  const couldGrow = isContained && stacked.width > stacked.height;
  if (!stacked.width || !(stacked.isShort || couldGrow)) return stacked;

  const beside = attempt('beside');
  const { width, height, wholeCell } = beside;
  const isLong = width >= BESIDE.minWidth && width >= height * BESIDE.minAspect;
  const helps = stacked.isShort && height <= BESIDE.maxHeight;
  if (isLong && (isContained ? wholeCell > stacked.wholeCell * (helps ? 0.8 : 1.1) : helps))
    return Math.min(height, innerHeight - 16) < FOLDED.beside ? attempt('beside folded') : beside;
  return attempt(
    stacked.isShort && stacked.height < FOLDED.stacked ? 'folded' : stacked.arrangement,
  );
}

function windowOf(frame: HTMLElement) {
  return frame.ownerDocument.defaultView ?? window;
}

function sizeOf({ offsetWidth, offsetHeight }: HTMLElement): string {
  return `${offsetWidth} ${offsetHeight}`;
}
