/* The one place that decides what each player learns of a room. */
import { COVERED, FLAG } from '../engine/cell.js';
import type { BoardState, Condition, PlayerState, RoomEvent } from './protocol.js';
import type { News, Room } from './room.js';
import type { Seat } from './seat.js';
import type { Team } from './team.js';

const ACTIONS = { reveal: 'reveal', flag: 'mark', chord: 'chord' } as const;

export type Delivery = [to: readonly Seat[], event: RoomEvent];

/** The engine flags every mine of a cleared board. Only the flags that players set are sent. */
function lookOf({ field, flags }: Team, cell: number): number {
  const look = field.looks[cell];
  return look === FLAG && !flags.has(cell) ? COVERED : look;
}

function conditionOf({ lives, frozenUntil, clicks, ending }: Team): Condition {
  return { lives, frozenUntil, clicks, ending };
}

function boardOf(team: Team): BoardState {
  const { looks, layout } = team.field;
  return {
    ...conditionOf(team),
    looks: Array.from(looks, (_, cell) => lookOf(team, cell).toString(16)).join(''),
    start: layout!.start,
    hits: [...team.hits],
    flags: [...team.flags],
  };
}

function playersOf({ seats, round }: Room): PlayerState[] {
  return seats.map((seat) => {
    const team = round?.teamOf(seat);
    const { id, colour, name, isReady, connection } = seat;
    return {
      seat: id,
      colour,
      name,
      isReady,
      isConnected: connection !== null,
      status: team ? (team.ending?.status ?? 'playing') : null,
      opened: team?.field.opened ?? 0,
      place: team?.place ?? null,
      elapsedMs: team?.place ? team.ending!.elapsedMs : null,
    };
  });
}

export function stateFor(room: Room, seat: Seat): Extract<RoomEvent, { type: 'state' }> {
  const { round, phase } = room;
  const { id, mode, rows, cols, mines } = room.rules;
  const team = phase === 'countdown' ? undefined : round?.teamOf(seat);
  return {
    type: 'state',
    id,
    mode,
    rows,
    cols,
    mines,
    phase,
    round: room.roundNumber,
    seat: seat.id,
    ack: seat.seq,
    startsAt: round?.startsAt ?? 0,
    endsAt: round?.endsAt ?? null,
    players: playersOf(room),
    board: team ? boardOf(team) : null,
    results: round?.results ?? [],
  };
}

function moveDeliveries(
  room: Room,
  { seat, team, play, effect }: Extract<News, { type: 'move' }>,
): Delivery[] {
  const changes = effect.changed.map((cell): [number, number] => [cell, lookOf(team, cell)]);
  const move: RoomEvent = {
    type: 'move',
    seat: seat.id,
    seq: seat.seq,
    action: ACTIONS[play.type],
    cell: play.cell,
    changes: team.ending?.status === 'won' ? changes.filter(([, look]) => look < COVERED) : changes,
    hits: effect.hits,
    ...conditionOf(team),
  };
  if (!changes.some(([, look]) => look < COVERED)) return [[team.members, move]];
  const others = room.seats.filter((each) => !team.members.includes(each));
  return [
    [team.members, move],
    [others, { type: 'progress', seat: seat.id, opened: team.field.opened }],
  ];
}

/** The events that this news causes, and who gets each. Call before the room changes again. */
export function deliveriesOf(room: Room, news: News): Delivery[] {
  const { seats } = room;
  switch (news.type) {
    case 'move':
      return moveDeliveries(room, news);
    case 'ack':
      return [[[news.seat], { type: 'ack', seq: news.seat.seq }]];
    case 'state':
      return [[[news.seat], stateFor(room, news.seat)]];
    case 'phase':
      return seats.map((seat) => [[seat], stateFor(room, seat)]);
    case 'players':
      return [
        [seats, { type: 'players', players: playersOf(room), endsAt: room.round?.endsAt ?? null }],
      ];
    case 'no-board':
      return [[seats, { type: 'no-board' }]];
    default:
      return [];
  }
}
