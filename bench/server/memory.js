/* The memory of a process whose default limits are full of played rooms, and of one room over many rounds. */
import { DEFAULT_LIMITS } from '../../dist/esm/server/limits.js';
import { fillRooms, play, startProcess } from './measuring.js';

const megabytes = (bytes) => Math.round(bytes / 1e6);

/** Real sockets count here, so the players are the widget's own clients. */
async function smallest() {
  const { rooms, connections } = DEFAULT_LIMITS;
  const server = startProcess('serve.js', 'race');
  const board = { rows: 9, cols: 9, mines: 10 };
  const players = await fillRooms('race', await server.next(), rooms, connections / rooms, board);
  for (let turn = 0; turn < 3; turn++) await play(players, 1);
  const { peak, stats } = await server.ask();
  for (const player of players) player.close();
  server.stop();
  return { peak, ...stats };
}

async function inside(...args) {
  const child = startProcess('inside.js', ...args);
  return child.next().finally(child.stop);
}

export default async function run() {
  const loads = {
    'Beginner, 5 seats': await smallest(),
    '100×100, 1 seat': await inside('largest', '1'),
    '100×100, 32 seats': await inside('largest', '32'),
  };
  const row = ({ rooms, players, cells, moves, peak }) => ({
    rooms,
    players,
    cells,
    moves,
    'peak MB': megabytes(peak),
  });
  console.table(Object.fromEntries(Object.entries(loads).map(([name, load]) => [name, row(load)])));
  const heaps = await inside('rounds');
  console.log('The heap with one Expert race of 8, in kB after so many rounds:', heaps);
}
