import { MineSweeper, type Hint, type Status } from 'mine-sweeper-element';
import { MineSweeper as Unregistered } from 'mine-sweeper-element/element';

const board: Unregistered = document.createElement('mine-sweeper');
board.rows = 16;
board.rows = '16';
board.noGuess = null;
board.controls = ['hint', 'undo'];
MineSweeper.addLocale('en', { title: 'Mines' });

export const status: Status = board.status;
export const hint: Promise<Hint | null> = board.hint();

board.addEventListener('game-win', ({ detail }) => detail.bestMs satisfies number | null);
document.addEventListener('game-move', ({ detail }) => detail.opened satisfies number);
window.addEventListener('game-error', ({ detail }) => detail.message satisfies string);

// @ts-expect-error A loss has no best time.
board.addEventListener('game-loss', ({ detail }) => detail.bestMs);
// @ts-expect-error The status is read-only.
board.status = 'won';
// @ts-expect-error A size is no switch.
board.rows = true;
// @ts-expect-error There is no such message.
MineSweeper.addLocale('en', { nonsense: '' });
