import type { GameStatus } from '../engine/minefield.js';
import { fieldAfter, type GameRecord } from './record.js';

/** Whoever reads a game has played it through, which on a large board is worth remembering. */
const endings = new WeakMap<GameRecord, GameStatus>();

export function noteEnding(record: GameRecord, status: GameStatus): GameRecord {
  endings.set(record, status);
  return record;
}

/** How a game stands after its last move. */
export function endingOf(record: GameRecord): GameStatus {
  return endings.get(record) ?? fieldAfter(record).status;
}
