import { canOpen, QUESTION } from '../engine/cell.js';
import { dailyStart } from '../engine/daily.js';
import { NO_CELL } from '../engine/grid.js';
import { createLayout } from '../engine/layout.js';
import type { GameStatus, Minefield } from '../engine/minefield.js';
import type { Action, Move } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import {
  computeStats,
  measureBoard,
  type BoardMeasures,
  type Stats,
} from '../engine/statistics.js';
import { applyMove, countClicks, fieldAfter, type GameRecord } from '../replay/record.js';
import { Clock } from './clock.js';

export type SessionStatus = GameStatus | 'preparing' | 'paused';

/** One game in progress: its board, its clock, its history and whether it is ranked. */
export class Session {
  readonly setup: Setup;
  readonly timeToBeat: number | null;
  field: Minefield;
  /** The cell marked as the place to begin, or `NO_CELL`. */
  start: number;
  /** Cleared by any help. Nothing sets it again. */
  ranked: boolean;
  /** Set while the first reveal waits for a no-guess board. */
  preparing = false;
  /** Replaced whenever the board changes, so that a late answer can tell that it is out of date. */
  position = {};

  readonly #moves: Move[];
  readonly #clock: Clock;
  #paused: boolean;
  #measures: BoardMeasures | null = null;

  /** A record of a game under way opens paused. */
  constructor(record: GameRecord, now: () => number) {
    this.setup = record.setup;
    this.timeToBeat = record.timeToBeat;
    this.start = record.setup.daily ? dailyStart(record.setup) : (record.layout?.start ?? NO_CELL);
    this.ranked = record.ranked;
    this.field = fieldAfter(record);
    this.#moves = [...record.moves];
    this.#clock = new Clock(now, record.elapsedMs);
    this.#paused = this.field.status === 'playing';
  }

  get status(): SessionStatus {
    if (this.preparing) return 'preparing';
    return this.#paused ? 'paused' : this.field.status;
  }

  get acceptsMoves(): boolean {
    return this.status === 'ready' || this.status === 'playing';
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get stats(): Stats {
    const { isOver, layout, looks } = this.field;
    if (isOver) this.#measures ??= measureBoard(layout!, looks);
    return computeStats(this.#measures, countClicks(this.#moves), this.elapsedMs);
  }

  /** A snapshot that later moves leave alone. */
  get record(): GameRecord {
    const { setup, elapsedMs, ranked, timeToBeat } = this;
    const { layout } = this.field;
    return { setup, layout, moves: [...this.#moves], elapsedMs, ranked, timeToBeat };
  }

  get canUndo(): boolean {
    return !this.#paused && !this.preparing && this.#moves.some(changedTheBoard);
  }

  /** Whether the first reveal is sure to be safe, wherever it falls. */
  get protectsFirstCell(): boolean {
    return !this.field.layout && this.setup.firstClick !== 'any';
  }

  /** What a first reveal here lacks: to be on a daily board's marked cell, or a no-guess board. */
  obstacleAt(index: number): 'start' | 'board' | null {
    const { setup, field } = this;
    if (field.status !== 'ready' || !canOpen(field.looks[index])) return null;
    if (setup.daily && index !== this.start) return 'start';
    return setup.noGuess && !field.layout ? 'board' : null;
  }

  /** Takes the no-guess board that was made for a first reveal on `start`. */
  deal(isMine: Uint8Array, start: number): void {
    this.field.place(createLayout(this.setup, isMine, start));
    this.start = start;
    this.preparing = false;
  }

  /** Makes and counts one click, useful or not, and returns the cells that changed. */
  move(action: Action, index: number, questionMarks: boolean): number[] {
    if (!this.acceptsMoves) return [];
    const { field, elapsedMs: time } = this;
    const wasReady = field.status === 'ready';
    const changed = applyMove(field, { action, index, toQuestion: questionMarks });
    this.#moves.push({
      action,
      index: changed.length ? index : NO_CELL,
      time,
      toQuestion: changed.length > 0 && field.looks[index] === QUESTION,
    });
    if (changed.length) this.position = {};
    // Flags alone can win a board that began with open cells, before the clock has started.
    if (wasReady && action === 'mark' && field.isOver) this.ranked = false;
    if (field.isOver) this.#clock.stop(time);
    else if (field.status === 'playing') this.#clock.start();
    return changed;
  }

  /** Notes that the player had help. A game that has ended keeps its standing. */
  assist(): void {
    this.ranked &&= this.field.isOver;
  }

  pause(): boolean {
    if (this.status !== 'playing') return false;
    this.#paused = true;
    this.#clock.stop();
    return true;
  }

  resume(): boolean {
    if (!this.#paused) return false;
    this.#paused = false;
    this.#clock.start();
    return true;
  }

  /**
   * Takes back the last move that changed something, with the idle clicks after it. The board is
   * rebuilt from the record, so history costs memory for each move and none for each cell.
   */
  undo(): boolean {
    if (!this.canUndo) return false;
    while (!changedTheBoard(this.#moves.pop()!));
    this.field = fieldAfter(this.record);
    this.position = {};
    this.ranked = false;
    this.#measures = null;
    if (this.field.status === 'ready') this.#clock.stop(0);
    else this.#clock.start();
    return true;
  }
}

function changedTheBoard(move: Move): boolean {
  return move.index !== NO_CELL;
}
