/* The cost of a move on one process, beside a bare relay. */
import {
  compare,
  fillRooms,
  MEASURED_S,
  percentile,
  play,
  startProcess,
  WARM_UP_S,
} from './measuring.js';

const LOADS = [
  { rooms: 25, size: 4, modes: ['race', 'coop'] },
  { rooms: 250, size: 4, modes: ['race', 'coop'] },
  { rooms: 3, size: 32, modes: ['race'] },
];

async function measure(kind, { rooms, size }) {
  const server = startProcess('serve.js', kind);
  let players = [];
  try {
    players = await fillRooms(kind, await server.next(), rooms, size);
    await play(players, WARM_UP_S);
    const before = await server.ask();
    const { tookS, answers } = await play(players, MEASURED_S);
    const { cpuUs, rss } = await server.ask();
    return {
      'moves/s': answers.length / tookS,
      'CPU µs/move': (cpuUs - before.cpuUs) / answers.length,
      'median ms': percentile(answers, 0.5),
      'p99 ms': percentile(answers, 0.99),
      'memory MB': rss / 1e6,
    };
  } finally {
    for (const player of players) player.close();
    server.stop();
  }
}

export default async function run(rounds) {
  const nameOf = (kind, { rooms, size }) => `${kind}, ${rooms} rooms of ${size}`;
  const cases = LOADS.flatMap((load) =>
    ['relay', ...load.modes].map((kind) => [nameOf(kind, load), () => measure(kind, load)]),
  );
  const table = await compare(Object.fromEntries(cases), rounds);
  const cpu = (kind, load) => table[nameOf(kind, load)]['CPU µs/move'];
  for (const load of LOADS) {
    for (const mode of load.modes)
      console.log(
        `${nameOf(mode, load)}: ${(cpu(mode, load) / cpu('relay', load)).toFixed(2)}× the relay`,
      );
  }
}
