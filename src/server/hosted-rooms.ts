import type { Creation } from '../room/entries.js';
import type { Address } from './address.js';
import type { Bookmark } from './bookmark.js';
import { HostedRoom, type Services } from './hosted-room.js';
import type { Limits } from './limits.js';
import { Refused } from './refusals.js';

/** Whether nobody would miss a room much: all have left it, or nobody is there and it has had no round. */
function isAbandoned({ room, audience, arrivals }: HostedRoom): boolean {
  if (!room || room.fixed || arrivals || audience.players.size) return false;
  return !room.seats.length || (!room.roundNumber && !room.seating.connected.length);
}

const cellsOf = (rooms: HostedRoom[]) => rooms.reduce((sum, { cells }) => sum + cells, 0);

/** The rooms of this process, held to its limits. */
export class HostedRooms {
  readonly #services: Services;
  readonly #limits: Limits;
  readonly #rooms = new Map<string, HostedRoom>();
  /** When this process took up each room, by the log's clock. */
  readonly #since = new WeakMap<HostedRoom, number>();
  /** The rooms whose log could not be reached. They are taken up again once it can. */
  readonly #lost = new Map<string, { maker: Address; bookmark: Bookmark; until: number }>();

  constructor(services: Services, limits: Limits) {
    this.#services = services;
    this.#limits = limits;
  }

  get all(): HostedRoom[] {
    return [...this.#rooms.values()];
  }

  get cells(): number {
    return cellsOf(this.all);
  }

  get(id: string): HostedRoom | undefined {
    return this.#rooms.get(id);
  }

  /** Throws a `Refused` if there is no space for it. */
  create(creation: Creation, maker: Address): HostedRoom {
    const { rows, cols } = creation.settings;
    this.#makeSpace({ maker, rooms: 1, cells: rows * cols });
    return this.#host(creation.id, maker, creation);
  }

  /** Resolves to a room that any process has made. Rejects with a `Refused`. */
  async find(id: string): Promise<HostedRoom> {
    const known = this.#rooms.get(id);
    const lost = this.#lost.get(id);
    const room = known ?? this.#host(id, lost?.maker ?? null);
    room.arrivals++;
    try {
      await room.loaded;
      // Only a room that exists may push another out.
      if (!known && !lost) this.#makeSpace({ maker: null, rooms: 0, cells: 0 });
      return room;
    } catch (error) {
      room.end(error as Refused);
      throw error;
    } finally {
      room.arrivals--;
    }
  }

  /** Call every few seconds. It sees to rooms that have been left without a process. */
  async sweep(): Promise<void> {
    const { log } = this.#services;
    if (!log.isAvailable) return;
    for (const room of this.all) void room.sweep();
    for (const [id, { maker, until }] of this.#lost) {
      if (until < log.now()) this.#lost.delete(id);
      else if (!this.#rooms.has(id)) this.#host(id, maker);
    }
    for (const id of await log.overdue()) if (!this.#rooms.has(id)) this.#host(id, null);
  }

  #host(id: string, maker: Address, creation?: Creation): HostedRoom {
    const { log } = this.#services;
    const lost = this.#lost.get(id);
    const room = new HostedRoom(id, this.#services, {
      maker,
      creation,
      bookmark: lost?.bookmark,
      makeSpace: (grown, cells) => {
        if (cells > grown.cells)
          this.#makeSpace({ maker, rooms: 0, cells: cells - grown.cells }, grown);
      },
    });
    this.#lost.delete(id);
    this.#rooms.set(id, room);
    this.#since.set(room, log.now());
    const onEnd = () => {
      const { bookmark } = room;
      this.#rooms.delete(id);
      if (!bookmark || (room.ended.reason as Refused).reason !== 'unavailable') return;
      const until = (!room.room && lost?.until) || log.now() + this.#limits.idleMs;
      this.#lost.set(id, { maker, bookmark, until });
    };
    if (room.ended.aborted) onEnd();
    room.ended.addEventListener('abort', onEnd);
    return room;
  }

  /** Closes abandoned rooms until so many more rooms and cells fit, or throws. `spared` is never closed. */
  #makeSpace(wanted: { maker: Address; rooms: number; cells: number }, spared?: HostedRoom): void {
    const { rooms, cells, addressRooms, addressCells } = this.#limits;
    const fit = (among: HostedRoom[], mostRooms: number, mostCells: number, whose: string) => {
      let [count, total] = [among.length + wanted.rooms, cellsOf(among) + wanted.cells];
      const leaving: HostedRoom[] = [];
      const candidates = among.filter((room) => room !== spared && isAbandoned(room));
      const isOver = () => count > mostRooms || total > mostCells;
      for (const room of isOver() ? this.#leastWantedFirst(candidates) : []) {
        if (!isOver()) break;
        leaving.push(room);
        [count, total] = [count - 1, total - room.cells];
      }
      const what = count > mostRooms ? 'rooms' : 'cells';
      if (isOver()) throw new Refused('busy', `${whose} has as many ${what} as it may.`);
      for (const room of leaving) room.giveWay();
    };
    const own = this.all.filter(({ maker }) => maker === wanted.maker);
    if (wanted.maker !== null) fit(own, addressRooms, addressCells, 'This address');
    fit(this.all, rooms, cells, 'It');
  }

  /**
   * One who makes a room and goes to a chat app to send its link looks much like a program that makes
   * rooms in a loop. But the program has more of them, and stays in each for less time.
   */
  #leastWantedFirst(rooms: HostedRoom[]): HostedRoom[] {
    const counts = new Map<Address, number>();
    for (const { maker } of rooms) if (maker) counts.set(maker, (counts.get(maker) ?? 0) + 1);
    const isWanted = ({ room, audience }: HostedRoom) =>
      Number(room!.seats.length > 0) + Number(audience.watchers.size > 0);
    const crowding = ({ maker }: HostedRoom) => counts.get(maker) ?? 1;
    const stay = (room: HostedRoom) => room.attendedAt - this.#since.get(room)!;
    return rooms.sort(
      (a, b) => isWanted(a) - isWanted(b) || crowding(b) - crowding(a) || stay(a) - stay(b),
    );
  }
}
