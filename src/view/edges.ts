import { css, html, render } from 'lit';
import { lineIcon } from './art.js';
import { createPart } from './dom.js';
import { prefersStillness } from './motion.js';
import type { Viewport } from './viewport.js';

/** Each side, with the way across and down that its arrow pans. */
const SIDES = [
  ['up', 0, -1],
  ['right', 1, 0],
  ['down', 0, 1],
  ['left', -1, 0],
] as const;

/** An arrow pans by this share of the view, so that some of what was in view stays. */
const PAN = 0.7;

export const edgeStyles = css`
  .edge {
    position: absolute;
    z-index: 2;
    inset: 0 var(--bar-x, 0) var(--bar-y, 0) 0;
    background: linear-gradient(var(--towards), transparent, var(--background) 85%);
    pointer-events: none;
  }

  /* The arrow is a button, so that a tap on it never reaches the cell beneath. */
  .edge-button {
    position: absolute;
    display: grid;
    place-content: center;
    width: 30px;
    height: 48px;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: auto;
    touch-action: manipulation;
  }

  .edge:is(.up, .down) .edge-button {
    left: calc(50% - 24px);
    width: 48px;
    height: 30px;
  }

  .edge:is(.left, .right) .edge-button {
    top: calc(50% - 24px);
  }

  .edge:is(.right, .down) .edge-button {
    right: 0;
    bottom: 0;
  }

  .edge-button svg {
    width: 24px;
    height: 24px;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--raised);
    box-shadow: 0 0 4px var(--shadow);
    color: var(--text);
    rotate: var(--towards);
  }

  .edge[data-spent] {
    background: none;
    opacity: 0.4;
  }

  .edge.up {
    --towards: 0deg;
    height: 14px;
  }

  .edge.right {
    --towards: 90deg;
    left: auto;
    width: 14px;
  }

  .edge.down {
    --towards: 180deg;
    top: auto;
    height: 14px;
  }

  .edge.left {
    --towards: 270deg;
    width: 14px;
  }

  /* Safari has scrollbar-width only from 18.2. */
  @supports not (scrollbar-width: thin) {
    .viewport::-webkit-scrollbar {
      width: var(--scrollbar);
      height: var(--scrollbar);
    }

    .viewport::-webkit-scrollbar-thumb {
      background: var(--line);
    }
  }
`;

/** An arrow that has panned to the end stays this long after its last press, and takes the next. */
const LINGER_MS = 1500;

/** The keys pan by moving the cursor, so the arrow is for pointers alone, and takes no focus. */
function createEdge(scroller: HTMLElement, [side, x, y]: (typeof SIDES)[number]): HTMLElement {
  let lingering: ReturnType<typeof setTimeout> | undefined;
  const edge = createPart('edge', { class: `edge ${side}`, 'aria-hidden': 'true' });
  const pan = () => {
    edge.toggleAttribute('data-pressed', true);
    clearTimeout(lingering);
    lingering = setTimeout(() => {
      edge.removeAttribute('data-pressed');
      if (edge.hasAttribute('data-spent')) edge.remove();
    }, LINGER_MS);
    scroller.scrollBy({
      left: x * PAN * scroller.clientWidth,
      top: y * PAN * scroller.clientHeight,
      behavior: prefersStillness() ? 'instant' : 'smooth',
    });
  };
  const keepFocus = (event: Event) => event.preventDefault();
  render(
    html`<button
      class="edge-button"
      type="button"
      tabindex="-1"
      @mousedown=${keepFocus}
      @click=${pan}
    >
      ${lineIcon('M7 14.5l5-5 5 5')}
    </button>`,
    edge,
  );
  return edge;
}

/** From the viewport's next move on, each edge that hides cells fades, and has an arrow that pans. */
export function showEdges(viewport: Viewport): void {
  const { scroller } = viewport;
  const edges: HTMLElement[] = [];
  viewport.onMove = () => {
    const { scrollTop, scrollLeft, clientWidth, clientHeight, scrollWidth, scrollHeight } =
      scroller;
    const [barX, barY] = [scroller.offsetWidth - clientWidth, scroller.offsetHeight - clientHeight];
    const hidden = [
      scrollTop,
      scrollWidth - clientWidth - scrollLeft,
      scrollHeight - clientHeight - scrollTop,
      scrollLeft,
    ];
    for (const [at, side] of SIDES.entries()) {
      const isSpent = hidden[at] < 1.5;
      edges[at]?.toggleAttribute('data-spent', isSpent);
      if (isSpent) {
        if (!edges[at]?.hasAttribute('data-pressed')) edges[at]?.remove();
        continue;
      }
      const edge = (edges[at] ??= createEdge(scroller, side));
      if (!edge.parentNode) scroller.after(edge);
      edge.style.setProperty('--bar-x', `${barX}px`);
      edge.style.setProperty('--bar-y', `${barY}px`);
    }
  };
}
