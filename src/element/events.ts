import type { Action } from '../engine/move.js';
import type { Stats } from '../engine/statistics.js';

export type ErrorCode = 'attribute' | 'layout' | 'game' | 'storage' | 'load' | 'no-guess';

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
}

export interface GameWinDetail extends GameDetail {
  /** Whether the game counted for the best times. */
  ranked: boolean;
  isBest: boolean;
  /** The best time of this configuration, this win included; `null` if there is none. */
  bestMs: number | null;
  stats: Stats;
}

export interface GameLossDetail extends GameDetail {
  /** The mine that was hit. */
  row: number;
  col: number;
  stats: Stats;
}

export interface GameErrorDetail extends GameDetail {
  code: ErrorCode;
  message: string;
}

/** The element's events. All bubble and are composed. */
export interface MineSweeperEventMap {
  'game-start': CustomEvent<GameDetail>;
  'game-time': CustomEvent<GameTimeDetail>;
  'game-move': CustomEvent<GameMoveDetail>;
  'game-win': CustomEvent<GameWinDetail>;
  'game-loss': CustomEvent<GameLossDetail>;
  'game-pause': CustomEvent<GameDetail>;
  'game-resume': CustomEvent<GameDetail>;
  'game-undo': CustomEvent<GameDetail>;
  'game-reset': CustomEvent<GameDetail>;
  'game-error': CustomEvent<GameErrorDetail>;
}

export type EventType = keyof MineSweeperEventMap;

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MineSweeperEventMap {}
}
