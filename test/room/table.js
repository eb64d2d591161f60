/* A room that is driven entry by entry. Its players are named by letters, which are their connections and secrets too. */
import { deliveriesOf, stateFor, WATCHERS } from '../../src/room/deliveries.ts';
import { Room } from '../../src/room/room.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';

/*
 *  s . . * . . .    The start opens the left. Cell 6 opens the right, and wins.
 *  . . . * . . .
 *  . . . * . . .
 */
export const DEAL = { id: 'deal', mines: [3, 10, 17], start: 0 };
export const START = 3000;

export function createRoom(mode, names, { limits, rows = 3, cols = 7, deal = DEAL, ...more } = {}) {
  const settings = { mode, rows, cols, mines: deal.mines.length };
  const creation = {
    type: 'create',
    id: 'r',
    settings,
    deal,
    limits: { ...DEFAULT_LIMITS, ...limits },
    ...more,
  };
  const news = [];
  /** All that each player has been sent, and under `watchers` all that those have. */
  const received = { watchers: [] };
  const room = new Room(creation, 0, (each) => {
    news.push(each);
    for (const [viewers, event] of deliveriesOf(room, each)) {
      for (const viewer of viewers)
        (received[viewer?.secret ?? 'watchers'] ??= []).push(JSON.stringify(event));
    }
  });
  let seq = 0;
  const table = {
    room,
    news,
    received,
    join: (name, at = room.now, more = {}) =>
      room.apply({ type: 'join', connection: name, secret: name, attempt: 1, name, ...more }, at),
    drop: (connection, at = room.now) => room.apply({ type: 'drop', connection }, at),
    leave: (connection) => room.apply({ type: 'leave', connection }, room.now),
    send(connection, request, at = room.now) {
      const command = { seq: ++seq, round: room.roundNumber, ...request };
      room.apply({ type: 'command', connection, command, after: 0 }, at);
    },
    ready: (name, at) => table.send(name, { type: 'ready', isOn: true }, at),
    giveUp: (name, at) => table.send(name, { type: 'give-up', isOn: true }, at),
    configure: (name, settings) => table.send(name, { type: 'configure', settings }),
    reveal: (name, cell, at) => table.send(name, { type: 'reveal', cell }, at),
    flag: (name, cell, isOn = true) => table.send(name, { type: 'flag', cell, isOn }),
    tick: (at) => room.apply({ type: 'tick' }, at),
    deal: (deal = DEAL, request = room.next.request) =>
      room.apply({ type: 'deal', request, deal }, room.now),
    seenBy: (name) => stateFor(room, name ? room.seating.at(name) : WATCHERS),
    /** One field of each player. */
    all: (field) => table.seenBy().players.map((player) => player[field]),
    looksOf: (name) =>
      table
        .seenBy(name)
        .board.looks.replaceAll('9', '#')
        .replaceAll('a', 'F')
        .match(/.{7}/g)
        .join('/'),
    begin(players = names) {
      for (const name of players) table.ready(name);
      if (room.wantedBoard) table.deal();
      table.tick(room.now + START);
      return table;
    },
  };
  for (const name of names) table.join(name);
  return table;
}
