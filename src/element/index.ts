export type { Control, PanelName } from '../config/controls.js';
export type { ErrorCode } from '../config/problem.js';
export type { PlayerData } from '../data/format.js';
export type { Cell, CellState } from '../engine/cell.js';
export type { Level } from '../engine/levels.js';
export type { Action } from '../engine/move.js';
export type { View } from '../engine/view.js';
export type { Stats } from '../engine/statistics.js';
export type { Hint } from '../features/hint/hint.js';
export type { Message, Plural } from '../i18n/message.js';
export type { Messages } from '../i18n/messages.js';
export type { Config } from '../session/config-in-force.js';
export type { Status } from '../session/picture.js';
export type { RoomMode, RoomPhase, RoomSettings } from '../room/protocol.js';
export type { RoomInfo, RoomPlayer } from '../features/together/room-info.js';
export type { BestTime } from '../storage/best-times.js';
export type { DailyHistory } from '../storage/daily.js';
export type {
  GameDetail,
  GameErrorDetail,
  GameLossDetail,
  GameMoveDetail,
  GameRoomDetail,
  GameStatusDetail,
  GameTimeDetail,
  GameWinDetail,
  MineSweeperEventMap,
} from './events.js';
export { MineSweeper, type GameTotals } from './mine-sweeper.js';
