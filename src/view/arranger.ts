import type { Viewport } from './viewport.js';

/** From this width, the menu fits around the header and the tools beside the messages. */
const WIDE = 640;

/** The controls go beside the board in a short, wide box, such as a phone on its side. */
const BESIDE = { minWidth: 480, maxHeight: 500, minAspect: 1.4 };

/** Under these heights the menu and the tools fold, if the board needs the space. */
const FOLDED = { stacked: 440, beside: 250 };

/** A board with this many columns tries the wide arrangement first. */
const WIDE_COLS = 20;

/**
 * Picks where the header, the tools and the messages go around the board. CSS decides their sizes,
 * and a host may restyle them, so each candidate arrangement is applied and measured. The choice
 * depends only on the board and the element's box.
 */
export class Arranger {
  readonly #viewport: Viewport;
  readonly #onArranged: (focused: Element | null) => void;
  #watching: AbortController | undefined;
  #subject = '';
  #size = '';

  /** `onArranged` gets the element that had the focus, which the new arrangement may have hidden. */
  constructor(viewport: Viewport, onArranged: (focused: Element | null) => void) {
    this.#onArranged = onArranged;
    this.#viewport = viewport;
  }

  /** Call after each render. Arranges again only if `subject`, a key of the content, has changed. */
  update(frame: HTMLElement | undefined, subject: string): void {
    if (!frame?.isConnected || (subject === this.#subject && this.#watching)) return;
    this.#subject = subject;
    this.#arrange(frame);
    if (this.#watching) return;

    const { signal } = (this.#watching = new AbortController());
    // An observer from another window than the frame's reports errors to that window.
    const page = frame.ownerDocument.defaultView ?? window;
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
    const focused = (frame.getRootNode() as ShadowRoot).activeElement;
    viewport.keepingPlace(() => {
      if (frame.classList.contains('is-bare')) return void attempt('bare');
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
    this.#onArranged(focused);
  }
}

function sizeOf({ offsetWidth, offsetHeight }: HTMLElement): string {
  return `${offsetWidth} ${offsetHeight}`;
}
