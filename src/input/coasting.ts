/** Whatever scrolled this recently, after a swipe, is still coasting. */
const COASTING_MS = 100;
const LONGEST_SWIPE_MS = 5000;

/** Knows whether a swipe, wherever it began, still has something scrolling around the board. */
export class Coasting {
  #swipedAt = -Infinity;
  #scrolledAt = -Infinity;

  /** `onScroll` hears each scroll of the page, the board, or a box between them. */
  listen(board: Element, signal: AbortSignal, onScroll: (isCoasting: boolean) => void): void {
    const options = { capture: true, passive: true, signal };
    // The browser cancels a pointer when it takes the finger for scrolling.
    const onSwipe = ({ timeStamp }: Event) => (this.#swipedAt = timeStamp);
    board.ownerDocument.addEventListener('pointercancel', onSwipe, options);
    board.ownerDocument.addEventListener(
      'touchend',
      (event) => this.isAt(event.timeStamp) && onSwipe(event),
      options,
    );

    for (const root of rootsOf(board)) {
      root.addEventListener(
        'scroll',
        ({ timeStamp }) => {
          const isSwipe = timeStamp - this.#swipedAt < LONGEST_SWIPE_MS || this.isAt(timeStamp);
          if (isSwipe) this.#scrolledAt = timeStamp;
          onScroll(isSwipe);
        },
        options,
      );
    }
  }

  isAt(timeStamp: number): boolean {
    return timeStamp - this.#scrolledAt < COASTING_MS;
  }
}

/** A scroll event does not leave its own tree. */
function rootsOf(node: Node): Node[] {
  const root = node.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [root, ...rootsOf(host)] : [root];
}
