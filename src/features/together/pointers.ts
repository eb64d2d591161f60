import { NO_CELL } from '../../engine/grid.js';
import type { FeatureScreen } from '../feature.js';
import type { RoomScene } from './scene.js';

const INTERVAL_MS = 100;

/** Sends a team the cell that the player points at, by mouse, finger or keys. */
export function sendPointer(room: RoomScene, { board }: FeatureScreen, signal: AbortSignal): void {
  let latest = NO_CELL;
  let sent = NO_CELL;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    timer = undefined;
    if (latest === sent || room.status !== 'playing' || room.state.mode !== 'coop') return;
    room.client.point((sent = latest));
    timer = setTimeout(send, INTERVAL_MS);
  }

  function point(cell: number): void {
    latest = cell;
    if (!timer) send();
  }

  const follow = ({ target }: Event) => point(board.indexOf(target as Element));
  for (const type of ['pointermove', 'pointerdown', 'focusin'])
    board.grid.addEventListener(type, follow, { signal });
  // A finger leaves the board after each tap, so only a mouse that leaves clears its cell.
  const onLeave = ({ pointerType }: PointerEvent) => pointerType === 'mouse' && point(NO_CELL);
  board.grid.addEventListener('pointerleave', onLeave, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
