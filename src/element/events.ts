import type { ErrorCode } from '../config/problem.js';
import type { CellState } from '../engine/cell.js';
import type { Action } from '../engine/move.js';
import type { Guessing, Logic } from '../engine/setup.js';
import type { Stats } from '../engine/statistics.js';
import type { RoomInfo } from '../features/together/room-info.js';
import type { Status } from '../session/picture.js';

/** What the `detail` of every event holds. */
export interface GameDetail {
  rows: number;
  cols: number;
  mines: number;
  elapsedMs: number;
}

export interface GameTimeDetail extends GameDetail {
  seconds: number;
}

export interface GameMoveDetail extends GameDetail {
  action: Action;
  row: number;
  col: number;
  /** How many safe cells the move opened. */
  opened: number;
  minesLeft: number;
  /** The cell's state after the move. */
  state: CellState;
}

export interface GameStatusDetail extends GameDetail {
  status: Status;
  previous: Status;
}

export interface GameRoomDetail extends GameDetail {
  room: RoomInfo | null;
}

export interface GameWinDetail extends GameDetail {
  /** Whether the game counted for the best times. */
  ranked: boolean;
  isBest: boolean;
  /** The best time of this configuration, this win included; `null` if there is none. */
  bestMs: number | null;
  /** The time of the challenge that was played; `null` if it was none. */
  timeToBeat: number | null;
  /** The date of a daily board, as `YYYY-MM-DD`; `null` for any other. */
  day: string | null;
  /** The rules that the game was played by. Each value has best times of its own. */
  guessing: Guessing;
  logic: Logic;
  stats: Stats;
}

export interface GameLossDetail extends GameDetail {
  /** The mine that was hit. */
  row: number;
  col: number;
  /** The date of a daily board, as `YYYY-MM-DD`; `null` for any other. */
  day: string | null;
  /** In co-op, the name of whoever lost the last life; else `null`. */
  player: string | null;
  stats: Stats;
}

export interface GameErrorDetail extends GameDetail {
  code: ErrorCode;
  message: string;
}

/** The element's events. All bubble and are composed. */
export interface MineSweeperEventMap {
  /** The first reveal. */
  'game-start': CustomEvent<GameDetail>;
  /** Each whole second of play. */
  'game-time': CustomEvent<GameTimeDetail>;
  /** Each move that changed something, once however many cells it opened. */
  'game-move': CustomEvent<GameMoveDetail>;
  /** Once for each win, after its `game-move`. */
  'game-win': CustomEvent<GameWinDetail>;
  /** Once for each loss, after its `game-move`. */
  'game-loss': CustomEvent<GameLossDetail>;
  /** The game was paused, also by hiding the tab or removing the element. */
  'game-pause': CustomEvent<GameDetail>;
  /** The game goes on after a pause. */
  'game-resume': CustomEvent<GameDetail>;
  /** A move was taken back, or a game that the player had dropped was brought back. */
  'game-undo': CustomEvent<GameDetail>;
  /** Each board after the first. */
  'game-reset': CustomEvent<GameDetail>;
  /** Each change of `status`, a replay's too, after the events of its cause. */
  'game-status': CustomEvent<GameStatusDetail>;
  /** Each change of `room`. */
  'game-room': CustomEvent<GameRoomDetail>;
  /** There is something new for `exportData()`: after a finished game, a pause or a setting. */
  'game-data': CustomEvent<GameDetail>;
  /** Bad input, failed storage, a refusal by a room, or a part that did not load. The game goes on. */
  'game-error': CustomEvent<GameErrorDetail>;
}

export type EventType = keyof MineSweeperEventMap;

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MineSweeperEventMap {}
}
