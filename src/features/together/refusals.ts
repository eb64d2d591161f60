import type { Refusal } from '../../room/client/link.js';
import type { roomMessages } from './messages.js';

const MESSAGES: Partial<Record<Refusal['reason'], keyof typeof roomMessages>> = {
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
  protocol: 'roomVersion',
};

/** The player's message for a refusal. Reasons that only the host can mend share one. */
export function messageFor(reason: Refusal['reason']): keyof typeof roomMessages {
  return MESSAGES[reason] ?? 'roomRefused';
}
