import { mouse } from '../support/input.js';
import { createGame } from '../support/playing.js';
import { part } from '../support/widget.js';

export const OFF_BOARD = { x: 700, y: 500 };

/** The mouse is over the open 1 at 0,3, whose mine at 0,2 is flagged. */
export async function readyToChord(attributes) {
  const game = await createGame({ layout: '*.*..*/....../*.*..*/..*..*', ...attributes });
  game.reveal(0, 3);
  game.mark(0, 2);
  game.events.length = 0;
  await mouse.move(game.at(0, 3));
  return game;
}

/** Steps such as `left down, right up`. */
export async function buttons(script) {
  for (const step of script.split(', ')) {
    const [button, direction] = step.split(' ');
    await mouse[direction](button);
  }
}

export const moodOf = (game) => part(game, 'face').part[1];
