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
 * Taking a move back costs as much as the move did, however long the game.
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
  seek(ms: number): void {
    const { moves } = this.#record;
    const timeMs = clamp(ms || 0, 0, this.durationMs);
    let position = this.#position;
    while (position > 0 && moves[position - 1].time > timeMs) position--;
    while (position < moves.length && moves[position].time <= timeMs) position++;
    this.#goTo(position, timeMs);
  }

  /** Goes to the next or previous move that changes something, else to the end or the start. */
  step(direction: 1 | -1): void {
    const { moves } = this.#record;
    if (direction < 0) {
      const lastChange = Math.max(this.#afterLastChange(this.#position) - 1, 0);
      const position = this.#afterLastChange(lastChange);
      return this.#goTo(position, moves[position - 1]?.time ?? 0);
    }
    let next = this.#position;
    while (moves[next]?.index === NO_CELL) next++;
    this.#goTo(Math.min(next + 1, moves.length), moves[next]?.time ?? this.durationMs);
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

  #goTo(position: number, timeMs: number): void {
    while (this.#position > position) this.#undoings.pop()!();
    while (this.#position < position) this.#applyNext();
    this.#timeMs = timeMs;
  }

  #applyNext(): void {
    const [field, before] = [this.#field, this.#before];
    const { status, hit, opened, flags, flaggedMines } = field;
    const move = this.#record.moves[this.#position];
    const cells = applyMove(field, move);
    const looks = new Uint8Array(cells.length);
    for (let at = 0; at < cells.length; at++) {
      looks[at] = before[cells[at]];
      before[cells[at]] = field.looks[cells[at]];
    }
    this.#undoings.push(() => {
      field.moveMines(move.redrawn);
      Object.assign(field, { status, hit, opened, flags, flaggedMines });
      for (let at = 0; at < cells.length; at++)
        before[cells[at]] = field.looks[cells[at]] = looks[at];
    });
  }
}
