import type { Board } from './board.js';
import { createDiv } from './dom.js';
import { prefersStillness } from './motion.js';

/**
 * Returns a function that marks the cell of a move, whose new look is already in place. One element
 * animates every move. The compositor moves it, so no cell is painted again.
 */
export function addRipple(board: Board): (index: number) => void {
  const ripple = createDiv('ripple');
  board.effects.prepend(ripple);
  return (index) => {
    if (prefersStillness()) return;
    const { row, col } = board.orientation.positionOf(index);
    const at = `translate(${col * 100}%, ${row * 100}%)`;
    const frames = { opacity: [0.45, 0], transform: [`${at} scale(0.5)`, `${at} scale(1.1)`] };
    ripple.animate(frames, { duration: 160, easing: 'ease-out' });
  };
}
