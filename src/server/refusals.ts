import { MAX_ROOM_SIDE, PROTOCOL, type Reason } from '../room/protocol.js';

/** For the developer. The widget has its own words for the player. */
export const REFUSALS: Record<Reason, string> = {
  malformed: 'That message is not one of the protocol.',
  oversized: 'That message is too large.',
  'too-fast': 'Messages came too often.',
  'too-slow': 'This connection does not read what it is sent.',
  origin: 'This server does not admit pages from that origin. See its --origin option.',
  protocol: `This server speaks version ${PROTOCOL} of the protocol, and no other. Reload the page.`,
  'unknown-room': 'There is no such room. It may have closed.',
  'room-full': 'The room is full.',
  'too-large': `A room's board is at most ${MAX_ROOM_SIDE}×${MAX_ROOM_SIDE}.`,
  'no-board': 'No board of that size with that many mines could be made without a guess.',
  busy: 'The server is at its limit. Try again later.',
  replaced: 'Another connection has taken this seat.',
  idle: 'Nothing happened for too long.',
  'log-full': 'The room has had too many commands between two rounds. Make a new one.',
  'not-admitted': 'The host does not admit this request.',
  restarting: 'This process is stopping. The room goes on in another, or once it is back.',
  stopped: 'The server is stopping, and its rooms end with it.',
  unavailable: 'The server cannot reach its rooms just now.',
};

export class Refused extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, detail = '') {
    super(`${REFUSALS[reason]} ${detail}`.trim());
    this.reason = reason;
  }
}
