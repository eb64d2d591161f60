import { deliveriesOf, stateFor, teamSeenBy, WATCHERS, type Viewer } from '../room/deliveries.js';
import type { News } from '../room/news.js';
import type { RoomEvent } from '../room/protocol.js';
import type { Room } from '../room/room.js';
import type { Pointer } from './log.js';
import type { Peer } from './peer.js';

function numbered({ length, now }: Room, event: RoomEvent): string {
  return JSON.stringify(Object.assign(event, { n: length, now }));
}

/** Those of a room's players and watchers who are connected to this process. */
export class Audience {
  /** By the name of their connection. */
  readonly players = new Map<string, Peer>();
  readonly watchers = new Set<Peer>();

  get peers(): Peer[] {
    return [...this.players.values(), ...this.watchers];
  }

  /** `now` is the log's clock. The room's own stands still between entries. */
  addWatcher(room: Room, peer: Peer, now: number): void {
    this.watchers.add(peer);
    peer.closed.addEventListener('abort', () => this.watchers.delete(peer));
    peer.send({ ...stateFor(room, WATCHERS), n: room.length, now });
  }

  deliver(room: Room, news: News): void {
    if (!this.players.size && !this.watchers.size) return;
    for (const [viewers, event] of deliveriesOf(room, news))
      this.#send(viewers, () => numbered(room, event));
  }

  showPointer(room: Room, pointer: Pointer): void {
    // A racer's pointer would give their cells away.
    if (room.round?.settings.mode !== 'coop') return;
    const others = [...room.seats, WATCHERS].filter(
      (viewer) => viewer?.id !== pointer.seat && teamSeenBy(room, viewer),
    );
    this.#send(others, () => JSON.stringify({ type: 'pointer', ...pointer }));
  }

  /** The text is written once, and only if one of the viewers is connected here. */
  #send(viewers: readonly Viewer[], write: () => string): void {
    let text;
    for (const viewer of viewers) {
      if (viewer) this.players.get(viewer.connection!)?.send((text ??= write()));
      else for (const peer of this.watchers) peer.send((text ??= write()));
    }
  }
}
