import type { Room } from '../room/room.js';

/** How far this process had read a room's log before it lost touch with it. */
export interface Bookmark {
  length: number;
  /** The room's time at that length, which a log that has grown again in another way does not share. */
  now: number;
  round: number;
  rewinds: number;
}

export function bookmarkOf({ length, now, roundNumber, rewinds }: Room): Bookmark {
  return { length, now, round: roundNumber, rewinds };
}

/**
 * Whether a room that is being read again has come by its bookmark. A log that begins beyond it has
 * had another round meanwhile, and so can show no loss.
 */
export function hasReached(
  { length, now }: Room,
  bookmark: Bookmark,
  isFirstEntry: boolean,
): boolean {
  return length === bookmark.length
    ? now === bookmark.now
    : isFirstEntry && length > bookmark.length;
}
