import { css } from 'lit';
import { createPart } from './dom.js';
import type { Viewport } from './viewport.js';

const SIDES = ['up', 'right', 'down', 'left'];

export const edgeStyles = css`
  .edge {
    position: absolute;
    z-index: 2;
    inset: 0 var(--bar-x, 0) var(--bar-y, 0) 0;
    display: grid;
    place-content: center;
    background: linear-gradient(var(--towards), transparent, var(--background) 85%);
    pointer-events: none;
  }

  .edge::before {
    content: '';
    width: 7px;
    height: 7px;
    border: solid var(--text);
    border-width: 2px 2px 0 0;
    rotate: calc(var(--towards) - 45deg);
    filter: drop-shadow(0 0 2px var(--background));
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
`;

/** From the viewport's next move on, each edge that hides cells fades, and points to them. */
export function showEdges(viewport: Viewport): void {
  const { scroller } = viewport;
  const edges = SIDES.map((side) => createPart('edge', { class: `edge ${side}` }));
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
    for (const [side, edge] of edges.entries()) {
      if (hidden[side] < 1.5) {
        edge.remove();
        continue;
      }
      if (!edge.parentNode) scroller.after(edge);
      edge.style.setProperty('--bar-x', `${barX}px`);
      edge.style.setProperty('--bar-y', `${barY}px`);
    }
  };
}
