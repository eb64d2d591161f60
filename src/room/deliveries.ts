/* The one place that decides what each player and watcher learns of a room. */
import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG } from '../engine/cell.js';
import type { News } from './news.js';
import type { BoardState, Condition, PlayerState, RoomEvent, Roster } from './protocol.js';
import type { Room } from './room.js';
import { named, type Seat } from './seat.js';
import type { Team } from './team.js';

const ACTIONS = { reveal: 'reveal', flag: 'mark', chord: 'chord' } as const;

/** Stands for all who watch. They learn the same. */
export const WATCHERS = null;

export type Viewer = Seat | typeof WATCHERS;

export type Delivery = [to: readonly Viewer[], event: RoomEvent];

/** The team whose cells a viewer may see. A watcher could tell a racer another's, so sees none. */
export function teamSeenBy({ round }: Room, viewer: Viewer): Team | undefined {
  if (!round || round.phase === 'countdown') return undefined;
  if (viewer) return round.teamOf(viewer);
  return round.settings.mode === 'coop' ? round.teams[0] : undefined;
}

/**
 * The engine flags every mine of a cleared board, but only the flags that players set are sent. A
 * host's board may be played elsewhere, so there a loss uncovers no mine but the one that was hit.
 */
function lookOf({ fixed }: Room, { field, flags }: Team, cell: number): number {
  const look = field.looks[cell];
  if (fixed && (look === MINE || look === WRONG_FLAG)) return flags.has(cell) ? FLAG : COVERED;
  return look === FLAG && !flags.has(cell) ? COVERED : look;
}

function conditionOf({ lives, frozenUntil, clicks, ending }: Team): Condition {
  return { lives, frozenUntil, clicks, ending };
}

function boardOf(room: Room, team: Team): BoardState {
  const { looks, layout } = team.field;
  return {
    ...conditionOf(team),
    looks: Array.from(looks, (_, cell) => lookOf(room, team, cell).toString(16)).join(''),
    start: layout!.start,
    hits: [...team.hits],
    flags: [...team.flags],
  };
}

function rosterOf({ seats, round, next, notice }: Room): Roster {
  const stateOf = (seat: Seat): PlayerState => {
    const team = round?.teamOf(seat);
    const { isReady, wins, wouldStop } = seat;
    return {
      ...named(seat),
      isReady,
      isConnected: seat.connection !== null,
      wins,
      status: team ? (team.ending?.status ?? 'playing') : null,
      wouldStop,
      opened: team?.field.opened ?? 0,
      frozenUntil: team?.frozenUntil ?? 0,
      place: team?.place ?? null,
      elapsedMs: team?.place ? team.ending!.elapsedMs : null,
    };
  };
  const racers = round?.settings.mode === 'race' ? round.members : [];
  return {
    players: seats.map(stateOf),
    departed: racers.filter((seat) => seat.hasLeft && round!.teamOf(seat)!.place).map(stateOf),
    endsAt: round?.endsAt ?? null,
    next: next.settings,
    notice,
  };
}

export function stateFor(room: Room, viewer: Viewer): Extract<RoomEvent, { type: 'state' }> {
  const { id, round, phase, next, results } = room;
  const team = teamSeenBy(room, viewer);
  return {
    type: 'state',
    id,
    ...(round ?? next).settings,
    ...rosterOf(room),
    phase,
    round: room.roundNumber,
    seat: viewer?.id ?? null,
    ack: viewer?.seq ?? 0,
    verdicts: viewer?.verdicts ?? [],
    undecided: next.change?.seat === viewer ? next.change.seq : null,
    isNameFixed: Boolean(viewer?.identity),
    isFixed: Boolean(room.fixed),
    hasNextRound: room.hasNextRound,
    startsAt: round?.startsAt ?? 0,
    board: team ? boardOf(room, team) : null,
    results: room.fixed ? results.map((result) => ({ ...result, hits: [], code: null })) : results,
  };
}

function moveDeliveries(
  room: Room,
  everyone: Viewer[],
  { seat, team, play, effect }: Extract<News, { type: 'move' }>,
): Delivery[] {
  const looks = effect.changed.map((cell): [number, number] => [cell, lookOf(room, team, cell)]);
  // The end of a game changes every mine, so even a list of the cells would give them away.
  const isShown = ([, look]: [number, number]) =>
    look < COVERED || (team.ending!.status === 'lost' && (!room.fixed || look === EXPLODED));
  const changes = team.ending ? looks.filter(isShown) : looks;
  const move: RoomEvent = {
    type: 'move',
    seat: seat.id,
    seq: seat.seq,
    action: ACTIONS[play.type],
    cell: play.cell,
    changes,
    hits: effect.hits,
    ...conditionOf(team),
  };
  const seeing = everyone.filter((viewer) => teamSeenBy(room, viewer) === team);
  const hasFrozen = team.frozenUntil > room.now;
  if (!hasFrozen && !changes.some(([, look]) => look < COVERED)) return [[seeing, move]];
  const progress: RoomEvent = { type: 'progress', seat: seat.id, opened: team.field.opened };
  if (hasFrozen) progress.frozenUntil = team.frozenUntil;
  return [
    [seeing, move],
    [everyone.filter((viewer) => !seeing.includes(viewer)), progress],
  ];
}

/** The events that this news causes, and who gets each. Call before the room changes again. */
export function deliveriesOf(room: Room, news: News): Delivery[] {
  const everyone = [...room.seats, WATCHERS];
  switch (news.type) {
    case 'move':
      return moveDeliveries(room, everyone, news);
    case 'ack':
      return [[[news.seat], { type: 'ack', seq: news.seat.seq }]];
    case 'verdict':
      return [[[news.seat], { type: 'verdict', ...news.seat.verdicts.at(-1)! }]];
    case 'state':
      return [[[news.seat], stateFor(room, news.seat)]];
    case 'phase':
      return everyone.map((viewer) => [[viewer], stateFor(room, viewer)]);
    case 'players':
      return [[everyone, { type: 'players', ...rosterOf(room) }]];
    case 'no-board':
      return [[everyone, { type: 'no-board' }]];
    default:
      return [];
  }
}
