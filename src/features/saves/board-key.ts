import type { HostBoard } from '../../config/host-board.js';
import { fingerprint } from '../../engine/random.js';

/** Part of a stored key: changing this list, or its order, orphans every saved game. */
export function boardKey(board: HostBoard, id: string): string {
  const { rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily } = board;
  const rules = [rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily];
  const source = [board.seed, board.layout, board.game, board.isSet];
  const start = board.start === undefined ? [] : [board.start];
  return fingerprint(
    JSON.stringify([...rules, ...source, id, ...start, ...(board.src ? [board.src] : [])]),
  );
}
