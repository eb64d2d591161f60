import { clamp, NO_CELL } from '../engine/grid.js';
import { Minefield } from '../engine/minefield.js';
import type { Move } from '../engine/move.js';
import {
  computeStats,
  measureBoard,
  type BoardMeasures,
  type Stats,
} from '../engine/statistics.js';
import { applyMove, countClicks, type GameRecord } from './record.js';

/**
 * A place in a recorded game. It starts before the first move and owns no clock: to play, seek to
 * a later time on each frame.
 *
 * `seek` and `step` return the cells that changed, each once. When they take a move back, they
 * replace `field` and return `null`.
 */
export class Playback {
  readonly #record: GameRecord;
  #field: Minefield;
  #position = 0;
  #timeMs = 0;
  #measures: BoardMeasures | undefined;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#field = new Minefield(record.setup, record.layout);
  }

  get field(): Minefield {
    return this.#field;
  }

  get timeMs(): number {
    return this.#timeMs;
  }

  get durationMs(): number {
    return this.#record.elapsedMs;
  }

  /** How many moves are applied, idle clicks included. */
  get position(): number {
    return this.#position;
  }

  /** The latest applied move that changed something. */
  get lastMove(): Move | null {
    return this.#record.moves[this.#afterLastChange(this.#position) - 1] ?? null;
  }

  /** The figures that the player had at this point. */
  get stats(): Stats {
    const { isOver, layout, looks } = this.#field;
    const measures = isOver ? (this.#measures ??= measureBoard(layout!, looks)) : null;
    const clicks = countClicks(this.#record.moves.slice(0, this.#position));
    return computeStats(measures, clicks, this.#timeMs);
  }

  /** Goes to a time, with every move up to and including it applied. */
  seek(ms: number): number[] | null {
    const { moves } = this.#record;
    const timeMs = clamp(ms || 0, 0, this.durationMs);
    let position = this.#position;
    while (position > 0 && moves[position - 1].time > timeMs) position--;
    while (position < moves.length && moves[position].time <= timeMs) position++;
    return this.#goTo(position, timeMs);
  }

  /** Goes to the next or previous move that changes something, else to the end or the start. */
  step(direction: 1 | -1): number[] | null {
    const { moves } = this.#record;
    if (direction < 0) {
      const lastChange = Math.max(this.#afterLastChange(this.#position) - 1, 0);
      const position = this.#afterLastChange(lastChange);
      return this.#goTo(position, moves[position - 1]?.time ?? 0);
    }
    let next = this.#position;
    while (moves[next]?.index === NO_CELL) next++;
    return this.#goTo(Math.min(next + 1, moves.length), moves[next]?.time ?? this.durationMs);
  }

  /** The given position, less the idle clicks just before it. */
  #afterLastChange(position: number): number {
    while (this.#record.moves[position - 1]?.index === NO_CELL) position--;
    return position;
  }

  #goTo(position: number, timeMs: number): number[] | null {
    const { setup, layout, moves } = this.#record;
    const changed = position < this.#position ? null : new Set<number>();
    if (!changed) {
      this.#field = new Minefield(setup, layout);
      this.#position = 0;
    }
    while (this.#position < position) {
      for (const index of applyMove(this.#field, moves[this.#position++])) changed?.add(index);
    }
    this.#timeMs = timeMs;
    return changed && [...changed];
  }
}
