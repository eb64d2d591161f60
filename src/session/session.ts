import { canOpen, isOpen, QUESTION } from '../engine/cell.js';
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
import type { Trace } from '../replay/trace.js';
import { configurationKey } from '../storage/configuration-key.js';
import { UNRANKED } from '../storage/results.js';
import { Clock } from './clock.js';
import { Ranking, type Origin } from './ranking.js';

export type SessionStatus = GameStatus | 'preparing' | 'paused';

/** What a game that is `preparing` waits for: a no-guess board, the host's board, or a saved game. */
export interface Wait {
  for: 'board' | 'code' | 'save';
}

/** Where a guest is from: the host loaded it, the player opened it, or it is a test of their drawing. */
export type GuestSource = 'host' | 'shared' | 'editor';

/** One game that is played in this page: its board, its clock and its history. */
export class Session {
  readonly setup: Setup;
  readonly timeToBeat: number | null;
  readonly origin: Origin;
  /** `undefined` for the player's own game. */
  readonly source: GuestSource | undefined;
  /** The configuration under which its results are stored. */
  readonly key: string;
  readonly ranking: Ranking;
  /** Where the mouse went, for a replay on this page. */
  readonly trace: Trace = [];
  field: Minefield;
  /** The cell marked as the place to begin, or `NO_CELL`. */
  start: number;
  awaited: Wait | null = null;
  /** Whether the board has changed since the game was opened. */
  isTouched = false;
  /** Whether the player has made a move in it, and not only a script. */
  isPlayers: boolean;
  /** How the finished game stands against the stored ones. */
  standing = UNRANKED;

  readonly #moves: Move[];
  readonly #clock: Clock;
  #paused: boolean;
  #isTimeless = false;
  #isJustBack: boolean;
  #measures: BoardMeasures | null = null;

  /** A record of a game under way opens paused. */
  constructor(
    record: GameRecord,
    now: () => number,
    origin: Origin = 'save',
    source?: GuestSource,
  ) {
    this.setup = record.setup;
    this.timeToBeat = record.timeToBeat;
    this.start = record.setup.daily
      ? dailyStart(record.setup)
      : (record.setup.start ?? record.layout?.start ?? NO_CELL);
    this.origin = origin;
    this.source = source;
    this.key = configurationKey(record.setup, record.layout);
    this.field = fieldAfter(record);
    this.ranking = new Ranking(this, origin, record);
    this.isPlayers = this.#isJustBack = this.ranking.isResumed;
    this.#moves = [...record.moves];
    this.#clock = new Clock(now, record.elapsedMs);
    this.#paused = this.field.status === 'playing';
  }

  get status(): SessionStatus {
    if (this.awaited) return 'preparing';
    return this.#paused ? 'paused' : this.field.status;
  }

  get ranked(): boolean {
    return this.ranking.isRanked;
  }

  get acceptsMoves(): boolean {
    return this.status === 'ready' || this.status === 'playing';
  }

  /** Whether the game has begun and has not ended, be it paused or not. */
  get isUnderWay(): boolean {
    return this.field.status === 'playing';
  }

  /** Whether it has come back from a save, and has not been played on since. */
  get isJustBack(): boolean {
    return this.#isJustBack && !this.isTouched;
  }

  /** Whether any move stands, be it only a flag before the first reveal. */
  get hasMoves(): boolean {
    return this.#moves.some(changedTheBoard);
  }

  /** Whether the marked cell is more than advice, because all who play this board begin there. */
  get mustUseStart(): boolean {
    const { setup, origin, source, ranking } = this;
    const isCode = origin === 'code' || origin === 'host-code' || (ranking.isResumed && !!source);
    const isShared = isCode && !setup.fixed;
    const isRule = !!setup.daily || setup.start !== undefined;
    return this.start !== NO_CELL && (isRule || this.timeToBeat !== null || isShared);
  }

  get hasSlept(): boolean {
    return this.#clock.hasSlept;
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get stats(): Stats {
    if (this.field.isOver) this.#measures ??= measureBoard(this.field);
    return computeStats(this.#measures, countClicks(this.#moves), this.elapsedMs);
  }

  /** A snapshot that later moves leave alone. */
  get record(): GameRecord {
    const { setup, elapsedMs, ranked, timeToBeat } = this;
    const { layout } = this.field;
    return { setup, layout, moves: [...this.#moves], elapsedMs, ranked, timeToBeat };
  }

  get canUndo(): boolean {
    return !this.#paused && !this.awaited && this.hasMoves;
  }

  /** What a first move here lacks: to be on the marked cell, or a no-guess board. */
  obstacleAt(action: Action, index: number): 'start' | 'board' | null {
    const { setup, field } = this;
    const look = field.looks[index];
    const mayOpen = action === 'reveal' ? canOpen(look) : action === 'chord' && isOpen(look);
    if (field.status !== 'ready' || !mayOpen) return null;
    if (this.mustUseStart && index !== this.start) return 'start';
    return setup.noGuess && !field.layout ? 'board' : null;
  }

  /** Takes the no-guess board that was made for a first reveal on `start`. */
  deal(isMine: Uint8Array, start: number): void {
    this.field.place(createLayout(this.setup, isMine, start));
    this.start = start;
  }

  /** Makes and counts one click, useful or not, and returns the cells that changed. */
  move(action: Action, index: number, questionMarks: boolean, redrawn?: number[]): number[] {
    if (!this.acceptsMoves) return [];
    const { field, elapsedMs: time } = this;
    const hadStarted = field.status !== 'ready';
    const changed = applyMove(field, { action, index, toQuestion: questionMarks, redrawn });
    this.#moves.push({
      action,
      index: changed.length ? index : NO_CELL,
      time,
      toQuestion: changed.length > 0 && field.looks[index] === QUESTION,
      ...(redrawn && { redrawn }),
    });
    this.isTouched ||= changed.length > 0;
    if (this.#isTimeless) this.ranking.consider({ type: 'diagram' });
    if (field.isOver) {
      this.#clock.stop(time);
      this.ranking.consider({ type: 'end', action, hadStarted });
    } else this.#runClock();
    return changed;
  }

  /** A timeless game, as a diagram is, has no running clock and is never paused. */
  setTimeless(isTimeless: boolean): void {
    if (isTimeless) this.#paused = false;
    if (isTimeless === this.#isTimeless) return;
    this.#isTimeless = isTimeless;
    if (!isTimeless) return this.#runClock();
    this.#clock.stop();
    if (this.isUnderWay) this.ranking.consider({ type: 'diagram' });
  }

  /** Without `mindsSleep`, the clock runs on through a sleep of the device. */
  watchClock(mindsSleep = true): void {
    if (mindsSleep) this.#clock.watch();
    else this.#clock.unwatch();
  }

  pause(): boolean {
    if (this.status !== 'playing') return false;
    this.#paused = true;
    this.#clock.stop();
    return true;
  }

  resume(): boolean {
    if (!this.#paused) return false;
    this.#paused = this.#isJustBack = false;
    this.#runClock();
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
    this.ranking.consider({ type: 'undo' });
    this.isTouched = true;
    this.standing = UNRANKED;
    this.#measures = null;
    if (this.field.status === 'ready') this.#clock.stop(0);
    this.#runClock();
    return true;
  }

  #runClock(): void {
    if (this.status === 'playing' && !this.#isTimeless) this.#clock.start();
  }
}

function changedTheBoard(move: Move): boolean {
  return move.index !== NO_CELL;
}
