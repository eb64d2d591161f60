export type { Cell, CellState } from '../engine/cell.js';
export type { Stats } from '../engine/statistics.js';
export type { Message, Plural } from '../i18n/message.js';
export type { Messages } from '../i18n/messages.js';
export type { BestTime } from '../storage/best-times.js';
export type { Control } from '../view/controls.js';
export type { Status } from '../view/shell-model.js';
export type { Config } from './config.js';
export type {
  ErrorCode,
  GameDetail,
  GameErrorDetail,
  GameLossDetail,
  GameMoveDetail,
  GameTimeDetail,
  GameWinDetail,
  MineSweeperEventMap,
} from './events.js';
export type { Hint } from './hint.js';
export { MineSweeper } from './mine-sweeper.js';
