import type { roomMessages } from '../../i18n/en/room.js';
import type { Refusal } from '../../room/client/link.js';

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

/** What the player is told. The rest are for the host to mend, who gets the details. */
export function messageFor(reason: Refusal['reason']): keyof typeof roomMessages {
  return MESSAGES[reason] ?? 'roomRefused';
}
