import { css } from 'lit';
import { createDiv, createPart } from '../../view/dom.js';
import { prefersStillness } from '../../view/motion.js';

const COLOURS = ['#ffcf33', '#ff6b57', '#36c08b', '#58a6ff', '#c58bff', '#fff'];
const GOLDS = ['#ffcf33', '#ffb300', '#fff3b0', '#ff6b57'];

/** The pieces of one burst. A record has three, one after another. */
const PIECES = 28;
const FLIGHT_MS = 1500;
const BURSTS = { win: [50], record: [50, 20, 80] };
const BURST_GAP_MS = 320;

export const confettiStyles = css`
  .confetti {
    position: absolute;
    z-index: 2;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }

  .confetti > div {
    position: absolute;
    top: 50%;
    width: 0.5em;
    height: 0.85em;
    border-radius: 2px;
    opacity: 0;
  }
`;

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** One piece's way up and out, and then down. Its lengths are shares of the board's view. */
function flight(): Keyframe[] {
  const [x, y, turn] = [between(-50, 50), between(-55, -5), between(-720, 720)];
  const at = (across: number, down: number, share: number) =>
    `translate(${across}cqw, ${down}cqh) rotate3d(1, 0.4, 1, ${turn * share}deg)`;
  return [
    { transform: at(0, 0, 0), opacity: 1, easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
    { transform: at(x, y, 0.4), opacity: 1, offset: 0.3, easing: 'ease-in' },
    { transform: at(x * 1.2, 56, 1), opacity: 0.8 },
  ];
}

/**
 * Throws confetti over the view of a board, from the frame after the result's. Only transforms
 * move, so no cell is painted again. Returns a function that clears it away early.
 */
export function celebrate(view: HTMLElement, isRecord: boolean): (() => void) | undefined {
  if (prefersStillness()) return undefined;
  const holder = createPart('confetti');
  const colours = isRecord ? GOLDS : COLOURS;

  function burst(left: number, delay: number): Promise<unknown>[] {
    return Array.from({ length: PIECES }, (_, number) => {
      const piece = holder.appendChild(createDiv(''));
      Object.assign(piece.style, {
        left: `${left}%`,
        background: colours[number % colours.length],
      });
      return piece.animate(flight(), { duration: FLIGHT_MS * between(0.8, 1.2), delay }).finished;
    });
  }

  const timer = setTimeout(() => {
    view.after(holder);
    const lefts = BURSTS[isRecord ? 'record' : 'win'];
    const flights = lefts.flatMap((left, number) => burst(left, number * BURST_GAP_MS));
    void Promise.allSettled(flights).then(() => holder.remove());
  }, 60);
  return () => {
    clearTimeout(timer);
    holder.remove();
  };
}
