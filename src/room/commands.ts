/* What each command of a player does to a room. The room itself then moves on to any new phase. */
import { tidyName } from '../engine/player-name.js';
import type { Fixed, LogEntry } from './entries.js';
import type { News } from './news.js';
import type { NextRound, SettingsChange } from './next-round.js';
import {
  isHalfReady,
  isSameSettings,
  isSameSize,
  MAX_ROOM_SIDE,
  SEATS,
  type Notice,
  type Objection,
  type RoomCommand,
  type RoomPhase,
  type RoomSettings,
} from './protocol.js';
import type { Round } from './round.js';
import { named, type Seat } from './seat.js';
import type { Seating } from './seating.js';

/** What a command may read of its room, and change. `room.ts` describes each member. */
interface Room {
  readonly fixed: Fixed | undefined;
  readonly seating: Seating;
  readonly next: NextRound;
  readonly phase: RoomPhase;
  readonly isUnderWay: boolean;
  readonly roundNumber: number;
  readonly length: number;
  readonly now: number;
  round: Round | null;
  notice: Notice | null;
  activeAt: number;
  emit(news: News): void;
}

const VERDICTS_KEPT = 8;

export function obey(room: Room, seat: Seat, command: RoomCommand): void {
  if (command.seq <= seat.seq) return room.emit({ type: 'ack', seat });
  seat.seq = command.seq;
  room.activeAt = room.now;
  const isCurrent = command.round === room.roundNumber;
  if ('cell' in command) {
    const move = isCurrent && room.round?.play(command, seat, room.now);
    if (move) return room.emit({ type: 'move', seat, play: command, ...move });
  } else if (command.type === 'configure') {
    configure(room, { seat, seq: command.seq, settings: command.settings });
  } else {
    if (command.type === 'name') seat.name = seat.identity ? seat.name : tidyName(command.name);
    else if (command.type === 'ready') setReady(room, seat, command.isOn, command.round);
    else if (isCurrent && command.type === 'start') hurry(room, seat);
    else if (isCurrent && room.round?.isPlaying(seat)) {
      if (command.type === 'give-up') [seat.wouldStop, seat.isReady] = [command.isOn, false];
      else room.round.playOn(seat);
    }
    room.emit({ type: 'players' });
  }
  room.emit({ type: 'ack', seat });
}

/** Being ready joins a round that the player has no part in, and gives up one that they are playing. */
function setReady(room: Room, seat: Seat, isOn: boolean, knownRound: number): void {
  const round = room.isUnderWay ? room.round : null;
  // The round may have begun while the command was on its way.
  const mayJoin = isOn && knownRound >= room.roundNumber - 1;
  if (round && mayJoin && round.add(seat)) return room.emit({ type: 'state', seat });
  const isCountingDown = round?.phase === 'countdown' && round.teamOf(seat);
  if (knownRound !== room.roundNumber || isCountingDown) return;
  seat.isReady = isOn;
  if (round?.isPlaying(seat)) seat.wouldStop = isOn;
}

function hurry(room: Room, seat: Seat): void {
  if (seat.isReady && !room.isUnderWay) room.next.isHurried = isHalfReady(room.seating.connected);
}

function objectionTo(room: Room, { mode, rows, cols, mines }: RoomSettings): Objection | null {
  if (room.fixed) return 'fixed';
  if (room.phase === 'countdown') return 'countdown';
  if (room.seating.connected.length > SEATS[mode]) return 'too-many';
  if (Math.max(rows, cols) > MAX_ROOM_SIDE) return 'too-large';
  return mines < rows * cols ? null : 'no-board';
}

function giveVerdict(room: Room, { seat, seq }: SettingsChange, objection: Objection | null): void {
  seat.verdicts = [...seat.verdicts, { seq, objection }].slice(-VERDICTS_KEPT);
  room.emit({ type: 'verdict', seat });
}

function configure(room: Room, change: SettingsChange): void {
  const { next } = room;
  const wanted = { ...next.settings, ...change.settings };
  const objection = objectionTo(room, wanted);
  if (objection) return giveVerdict(room, change, objection);
  const needsBoard = !isSameSize(wanted, next.settings);
  // A change of the mode alone leaves a change of the size waiting, and overrules only its mode.
  if (Object.keys(change.settings).some((name) => name !== 'mode')) {
    const overtaken = next.replaceChange(needsBoard ? change : null);
    if (overtaken) giveVerdict(room, overtaken, 'overtaken');
  }
  if (needsBoard) return;
  if (change.settings.mode && next.change)
    next.change.settings = { ...next.change.settings, mode: change.settings.mode };
  if (isSameSettings(wanted, next.settings)) giveVerdict(room, change, null);
  else adopt(room, change);
}

function adopt(room: Room, change: SettingsChange): void {
  const { next, round } = room;
  next.settings = { ...next.settings, ...change.settings };
  room.seating.clearReadiness();
  room.notice = { type: 'changed', n: room.length, by: named(change.seat) };
  if (round?.phase === 'over' && !isSameSettings(round.settings, next.settings)) room.round = null;
  room.emit({ type: room.round ? 'players' : 'phase' });
  giveVerdict(room, change, null);
}

/** Takes the board that was made for the next round, or for a change of its size. */
export function takeDeal(room: Room, { request, deal }: Extract<LogEntry, { type: 'deal' }>): void {
  const { next } = room;
  if (request !== next.request) return;
  const { wanted } = next;
  const change = next.replaceChange(null);
  if (typeof deal !== 'string') {
    const objection = change && objectionTo(room, wanted);
    if (objection) return giveVerdict(room, change, objection);
    next.deal = deal;
    if (change) adopt(room, change);
  } else if (change) giveVerdict(room, change, deal);
  else {
    room.seating.clearReadiness();
    room.emit({ type: 'players' });
    room.emit({ type: 'no-board' });
  }
}
