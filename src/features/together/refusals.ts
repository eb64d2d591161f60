import type { Refusal } from '../../room/client/link.js';
import type { Objection } from '../../room/protocol.js';
import type { roomMessages } from './messages.js';

/** Anything that a server may say no with. */
export type Trouble = Refusal['reason'] | Exclude<Objection, 'overtaken'>;

const MESSAGES: Partial<Record<Trouble, keyof typeof roomMessages>> = {
  unreachable: 'roomUnreachable',
  unavailable: 'roomUnreachable',
  'unknown-room': 'roomUnknown',
  'room-full': 'roomFull',
  'too-large': 'roomTooLarge',
  'no-board': 'roomNoBoard',
  busy: 'roomBusy',
  replaced: 'roomElsewhere',
  idle: 'roomClosed',
  'log-full': 'roomClosed',
  restarting: 'roomRestarting',
  stopped: 'roomStopped',
  'not-admitted': 'roomNotAdmitted',
  fixed: 'roomFixed',
  protocol: 'roomVersion',
  countdown: 'tooLateToChange',
  'too-many': 'coopTooMany',
};

/** The player's message for a refusal. Reasons that only the host can mend share one. */
export function messageFor(reason: Trouble): keyof typeof roomMessages {
  return MESSAGES[reason] ?? 'roomRefused';
}

/** Whether the same request might succeed later. */
export function mayPass(reason: Trouble): boolean {
  return ['roomUnreachable', 'roomFull', 'roomBusy', 'roomRestarting'].includes(messageFor(reason));
}

/** Whether another room would help. */
export function callsForNewRoom(reason: Trouble): boolean {
  return ['roomUnknown', 'roomFull', 'roomClosed'].includes(messageFor(reason));
}
