/** A room that exists, to play in or to watch. */
export interface Visit {
  room: string;
  watch: boolean;
}

/** A longer id is cut, so that the server refuses it as unknown and not as too large. */
const LONGEST_ID = 64;

/** Reads a link to a room, or its id. */
export function visitIn(text: string, watch?: boolean): Visit {
  const [, purpose, id = text.trim()] = /[#?&](room|watch)=(\w*)/.exec(text) ?? [];
  return { room: id.toLowerCase().slice(0, LONGEST_ID), watch: watch ?? purpose === 'watch' };
}
