/* Lets a log drop the entries of finished rounds: a new first entry stands for all of them. */
import type { Creation } from './entries.js';
import type { News } from './news.js';
import { Room } from './room.js';

/** `undefined` unless a countdown is running, with all of its players still seated. */
export function checkpointOf(room: Room): Creation | undefined {
  const { id, limits, fixed, round, seating, length, activeAt, rewinds, roundNumber } = room;
  if (round?.phase !== 'countdown' || round.members.some(({ hasLeft }) => hasLeft))
    return undefined;
  const { settings, deal, startsAt, members } = round;
  const checkpoint = {
    length,
    countedFrom: room.countedFrom,
    activeAt,
    rewinds,
    roundNumber,
    request: room.next.request,
    seats: structuredClone(seating.seats),
    seatsTaken: seating.taken,
    startsAt,
    members: members.map((seat) => seat.id),
  };
  return {
    type: 'create',
    id,
    settings,
    limits,
    deal,
    fixed,
    isGuarded: room.isGuarded,
    checkpoint,
  };
}

/** The room of a log's first entry. */
export function roomFrom(creation: Creation, at: number, emit: (news: News) => void): Room {
  const room = new Room(creation, at, emit);
  if (!creation.checkpoint) return room;
  const { seats, seatsTaken, members, startsAt, request, ...counts } = creation.checkpoint;
  Object.assign(room.seating, { seats, taken: seatsTaken });
  room.beginRound(
    startsAt,
    members.map((id) => seats.find((seat) => seat.id === id)!),
  );
  room.next.request = request;
  return Object.assign(room, counts);
}
