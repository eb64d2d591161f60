import type { Move } from '../engine/move.js';
import { MAX_ROOM_SIDE } from './protocol.js';

const CELLS = MAX_ROOM_SIDE ** 2;

/** A team's reveals and marks. A server holds millions, so each is one number, and no object. */
export class MoveList {
  #packed: number[] = [];

  add({ action, index, time }: Move): void {
    this.#packed.push((time * CELLS + index) * 2 + Number(action === 'mark'));
  }

  /** Gives the moves, and empties the list. */
  take(): Move[] {
    const packed = this.#packed;
    this.#packed = [];
    return packed.map((number) => ({
      action: number % 2 ? 'mark' : 'reveal',
      index: Math.floor(number / 2) % CELLS,
      time: Math.floor(number / 2 / CELLS),
      toQuestion: false,
    }));
  }
}
