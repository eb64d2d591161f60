import type { Viewport } from './viewport.js';

/** From this width, the menu fits around the header and the tools beside the messages. */
const WIDE = 640;

/** A box is short and wide within these, as a phone on its side is. */
const BESIDE = { minWidth: 480, maxHeight: 500, minAspect: 1.4 };

/** Under these heights the menu and the tools fold, if the board needs their room. */
const FOLDED = { stacked: 440, beside: 250 };

/** The narrowest board that may want a wide frame by itself. */
const WIDE_COLS = 20;

/**
 * Picks how the header, the tools and the messages stand around the board. Their sizes are up to
 * styles, a host's too, so it tries an arrangement and looks. The choice depends on the board and
 * the box alone.
 */
export class Arranger {
  isFolded = false;
  readonly #viewport: Viewport;
  readonly #onFold: () => void;
  #resizes: ResizeObserver | undefined;
  #subject = '';
  #size = '';

  /** `onFold` hears that `isFolded` has changed. */
  constructor(viewport: Viewport, onFold: () => void) {
    this.#onFold = onFold;
    this.#viewport = viewport;
  }

  /** Call after each render. `subject` names all else that the choice depends on. */
  update(frame: HTMLElement | undefined, subject: string): void {
    if (!frame?.isConnected || (subject === this.#subject && this.#resizes)) return;
    this.#subject = subject;
    this.#arrange(frame);
    if (this.#resizes) return;

    // An observer from another window than the frame's reports errors to that window.
    const page = frame.ownerDocument.defaultView ?? window;
    const resizes = (this.#resizes = new page.ResizeObserver(() => {
      if (sizeOf(frame) === this.#size) return;
      // To resize what is being observed is an error on the page.
      resizes.unobserve(frame);
      this.#viewport.resetZoom();
      this.#arrange(frame);
      page.requestAnimationFrame(() => resizes === this.#resizes && resizes.observe(frame));
    }));
    resizes.observe(frame);
  }

  disconnect(): void {
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }

  #arrange(frame: HTMLElement): void {
    const viewport = this.#viewport;
    const page = frame.ownerDocument.defaultView ?? window;
    const attempt = (arrangement: string) => {
      if (frame.dataset.arrangement !== arrangement) frame.dataset.arrangement = arrangement;
      return {
        arrangement,
        width: frame.offsetWidth,
        height: frame.offsetHeight,
        ...viewport.room,
      };
    };
    viewport.keepingPlace(() => {
      const mayBeWide = viewport.size.cols >= WIDE_COLS && page.innerWidth >= WIDE;
      let stacked = attempt(mayBeWide ? 'wide' : 'stacked');
      if (stacked.width >= WIDE !== mayBeWide) stacked = attempt(mayBeWide ? 'stacked' : 'wide');
      const couldGrow = viewport.isContained && stacked.width > stacked.height;
      if (!stacked.width || !(stacked.isShort || couldGrow)) return;

      const { width, height, wholeCell } = attempt('beside');
      const isLong = width >= BESIDE.minWidth && width >= height * BESIDE.minAspect;
      const helps = stacked.isShort && height <= BESIDE.maxHeight;
      if (
        isLong &&
        (viewport.isContained ? wholeCell > stacked.wholeCell * (helps ? 0.8 : 1.1) : helps)
      ) {
        if (
          height < FOLDED.beside ||
          (height > page.innerHeight && page.innerHeight < FOLDED.stacked)
        )
          attempt('beside folded');
      } else
        attempt(
          stacked.isShort && stacked.height < FOLDED.stacked ? 'folded' : stacked.arrangement,
        );
    });
    this.#size = sizeOf(frame);
    if (this.isFolded === frame.dataset.arrangement!.includes('folded')) return;
    this.isFolded = !this.isFolded;
    this.#onFold();
  }
}

function sizeOf({ offsetWidth, offsetHeight }: HTMLElement): string {
  return `${offsetWidth} ${offsetHeight}`;
}
