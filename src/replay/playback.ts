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
 * return `null`. That costs as much as the move did, however long the game.
 */
export class Playback {
  readonly #record: GameRecord;
  readonly #field: Minefield;
  /** The looks before the move that is being applied. */
  readonly #before: Uint8Array;
  /** For each applied move, what takes it back. */
  readonly #undoings: (() => void)[] = [];
  #timeMs = 0;
  #measures: BoardMeasures | undefined;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#field = new Minefield(record.setup, record.layout);
    this.#before = this.#field.looks.slice();
  }

  get #position(): number {
    return this.#undoings.length;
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
    const measures = this.#field.isOver ? (this.#measures ??= measureBoard(this.#field)) : null;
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

  /** Goes to the instant before one of the record's moves. */
  stopBefore(position: number): void {
    this.#goTo(position, this.#record.moves[position].time);
  }

  /** The given position, less the idle clicks just before it. */
  #afterLastChange(position: number): number {
    while (this.#record.moves[position - 1]?.index === NO_CELL) position--;
    return position;
  }

  #goTo(position: number, timeMs: number): number[] | null {
    const changed = position < this.#position ? null : new Set<number>();
    while (this.#position > position) this.#undoings.pop()!();
    while (this.#position < position) for (const cell of this.#applyNext()) changed!.add(cell);
    this.#timeMs = timeMs;
    return changed && [...changed];
  }

  #applyNext(): number[] {
    const [field, before] = [this.#field, this.#before];
    const restore = field.checkpoint();
    const move = this.#record.moves[this.#position];
    const cells = applyMove(field, move);
    const looks = new Uint8Array(cells.length).map((_, at) => before[cells[at]]);
    const catchUp = () => cells.forEach((cell) => (before[cell] = field.looks[cell]));
    catchUp();
    this.#undoings.push(() => {
      field.moveMines(move.redrawn);
      restore(cells, looks);
      catchUp();
    });
    return cells;
  }
}
